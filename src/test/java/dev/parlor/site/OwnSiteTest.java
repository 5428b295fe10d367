package dev.parlor.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.platform.settings.Settings;
import dev.parlor.support.Admin;
import dev.parlor.support.Match;
import dev.parlor.support.Programs;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

class OwnSiteTest {
    private static final String LOGO = "<svg xmlns='http://www.w3.org/2000/svg'/>";
    private static final Path FOLDER = Programs.newFolder("logos");
    private static TestSite site;

    @BeforeAll
    static void start() throws IOException {
        site = new TestSite(
                null,
                "--parlor.site-name=Ann's <b> {0}",
                "--parlor.site-logo=" + Files.writeString(FOLDER.resolve("club.SVG"), LOGO),
                "--parlor.site-notice=Closed on <i>Monday",
                "--parlor.keep-unranked-replays=30d",
                "--parlor.push=false",
                "--parlor.admin-password=" + Admin.PASSWORD);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void theNameTakesParlorsPlaceAsText() {
        for (String path :
                List.of("/", "/leaderboards", "/privacy", "/offline", "/play/gomoku", "/play/sliding/ranked")) {
            assertThat(site.get(path, "Accept", "text/html").body())
                    .as(path)
                    .contains("Ann&#39;s &lt;b&gt; {0}</title>")
                    .doesNotContain("Parlor", "<b> {0}");
        }
        assertThat(site.get("/manifest.webmanifest").text("name")).isEqualTo("Ann's <b> {0}");
    }

    @Test
    void theLogoAndTheNoticeAreOnThePages() {
        String address =
                site.get("/manifest.webmanifest").json().at("/icons/0/src").asString();

        assertThat(site.get(address).body()).isEqualTo(LOGO);
        assertThat(site.get(address).header("Content-Type")).startsWith("image/svg+xml");
        assertThat(site.get("/").body())
                .contains("src=\"" + address, "Closed on &lt;i&gt;Monday", "href=\"/privacy\"")
                .doesNotContain("art/logo.svg");
    }

    @ParameterizedTest
    @CsvSource({
        "logo.bmp, 1, must name an SVG",
        "large.png, 262145, 256 KB",
        "empty.png, 0, 1 byte",
        "gone.png, -1, cannot be read"
    })
    void aLogoThatCannotBeUsedIsNamed(String name, int bytes, String cause) throws IOException {
        Path file = bytes < 0 ? FOLDER.resolve(name) : Files.write(FOLDER.resolve(name), new byte[bytes]);
        Settings settings = new Binder(new MapConfigurationPropertySource(Map.of("parlor.site-logo", file.toString())))
                .bindOrCreate("parlor", Settings.class);

        assertThatThrownBy(() -> new Logo(settings, site.bean(Assets.class)))
                .hasMessageStartingWith("parlor.site-logo")
                .hasMessageContaining(cause);
    }

    @Test
    void thePageOnWhatIsStoredFollowsTheSettings() {
        assertThat(site.get("/privacy").body()).contains("others for 30 days").doesNotContain("push service, which");
    }

    @Test
    void theAdminPageOpensWithWhoPlaysAndTheGamesOfEachDay() {
        for (int game = 0; game < 2; game++) {
            try (var match = Match.between(site.guest(), site.guest())) {
                match.play(Match.xWins());
            }
        }
        site.skip(Duration.ofDays(1));
        try (var match = Match.between(site.guest("Busy Bee"), site.guest())) {
            match.play(Match.xWins());

            assertThat(Admin.of(site).get("/admin").body())
                    .contains("Busy Bee", "/r/" + match.room(), "id=\"games-today\">1<", "value=\"2\"")
                    .containsPattern("id=\"data-size\">(0\\.)?[1-9][\\d.]* MB");
        }
    }
}
