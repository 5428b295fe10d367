package dev.parlor.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Catalog;
import dev.parlor.support.Match;
import dev.parlor.support.TestSite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest {
    private static final Pattern ASSET = Pattern.compile("/assets/[^\"]+");

    private final TestSite site = TestSite.shared();

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh-CN", "es", "ja", "ru"})
    void everyPageHasAllItsTextsAndFiles(String language) {
        var paths = new ArrayList<>(List.of("/", "/leaderboards"));
        for (var game : site.bean(Catalog.class).games()) {
            paths.add("/play/" + game.name());
            game.modes().forEach(mode -> paths.add("/play/" + game.name() + "/" + mode.name()));
            for (var board : game.boards()) {
                paths.add("/leaderboards/" + board.name());
                paths.add("/leaderboards/" + board.name() + "?period=day");
                paths.add("/play/" + game.name() + "/" + board.countingMode());
            }
        }
        for (String path : paths) {
            var page = site.get(path, "Accept-Language", language);

            assertThat(page.status()).as(path).isEqualTo(200);
            assertThat(page.body())
                    .as(path)
                    .contains("lang=\"" + language + "\"")
                    .doesNotContainPattern("\\?\\?\\w");
            assertThat(ASSET.matcher(page.body()).results().map(found -> found.group()))
                    .allSatisfy(asset ->
                            assertThat(site.get(asset).status()).as(asset).isEqualTo(200));
        }
    }

    @Test
    void templatesAndMessageFilesAreNoAssets() {
        String folder = site.bean(Assets.class).base() + "/features/lobby/";

        assertThat(site.get(folder + "home.js").status()).isEqualTo(200);
        assertThat(site.get(folder + "home.html").status()).isEqualTo(404);
        assertThat(site.get(folder + "messages.properties").status()).isEqualTo(404);
    }

    @Test
    void aFeaturesPieceIsOnItsPageAlone() {
        assertThat(site.get("/").body()).contains("id=\"daily-banner\"");
        assertThat(site.get("/leaderboards").body()).doesNotContain("daily-banner");
    }

    @Test
    void theLanguageFollowsTheBrowserUntilOneIsPicked() {
        assertThat(site.get("/", "Accept-Language", "fr, zh-TW;q=0.8, en;q=0.5").body())
                .contains("井字棋");
        assertThat(site.get("/", "Accept-Language", "fr").body()).contains("Tic-tac-toe");
        assertThat(site.get("/", "Accept-Language", "zh", "Cookie", "parlor_language=en")
                        .body())
                .contains("Tic-tac-toe");
    }

    @Test
    void aSharedLinkSaysWhoPlaysWhatAndHasItsGamesPicture() {
        try (var match = Match.between(site.guest("Ann \"<b>"), site.guest("Bo"))) {
            assertThat(site.get("/r/" + match.room()).body())
                    .contains("og:title\" content=\"Ann &quot;&lt;b&gt; v Bo · Tic-tac-toe\"", "live.");
            match.play(Match.xWins());

            assertThat(site.get("/r/" + match.room()).body())
                    .contains("<title>Ann &quot;&lt;b&gt; v Bo · Tic-tac-toe · Parlor</title>", "the replay")
                    .containsPattern("og:image\" content=\"" + site.url("/assets/\\w+/games/tictactoe/preview.jpg"));
        }
    }

    @Test
    void usersTextStaysText() {
        var guest = site.guest("</script><img src=x>");
        try (var match = Match.between(guest, site.guest())) {
            match.play(Match.xWins());
        }

        String board = site.get("/leaderboards/tictactoe", "Cookie", "parlor_token=" + guest.token())
                .body();

        assertThat(board).contains("&lt;/script&gt;&lt;img src=x&gt;").doesNotContain("<img src=x>");
        assertThat(site.get("/join?code=%22%3E%3Cimg%20src%3Dx%3E").body()).doesNotContain("<img src=x>");
    }

    @Test
    void aCodeOrAPastedLinkLeadsToItsRoom() {
        try (var inviter = site.guest().connect()) {
            var created = inviter.create("tictactoe", "friend", Map.of());
            String path = "/r/" + created.get("room").asString();

            assertThat(site.get("/join?code=" + created.get("code").asString()).header("Location"))
                    .isEqualTo(path);
            assertThat(site.get("/join?code=Play+me:+http://games.example" + path + "!")
                            .header("Location"))
                    .isEqualTo(path);
            assertThat(site.get("/join?code=K5").body()).contains("five letters and digits");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "/r/nowhere, 404",
        "/play/chess, 404",
        "/leaderboards/chess, 404",
        "/no/such, 404",
        "/leaderboards/tictactoe?page=x, 400"
    })
    void aWrongAddressGetsAFriendlyPageAndMakesNoGuest(String path, int status) {
        var page = site.get(path, "Accept", "text/html");

        assertThat(page.status()).isEqualTo(status);
        assertThat(page.body()).contains("All games").doesNotContain("??");
        assertThat(page.header("Set-Cookie")).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET    | /api/rooms/nowhere                      |              | 404 | not-found    | no such room
            GET    | /api/nothing                            |              | 404 | not-found    | No endpoint
            DELETE | /api/players                            |              | 405 | bad-request  | not supported
            GET    | /api/rooms/a;b                          |              | 400 | bad-request  | not allowed
            POST   | /api/players                            | {"name":     | 400 | bad-request  | not valid JSON
            POST   | /api/players                            | {"name":7}   | 400 | bad-request  | name must be a string
            POST   | /api/players                            | {"name":" "} | 400 | name-empty   | visible character
            GET    | /api/leaderboards/chess                 |              | 404 | not-found    | no such leaderboard
            GET    | /api/leaderboards/tictactoe?period=year |              | 400 | bad-request  | period must be
            GET    | /api/leaderboards/tictactoe?limit=0     |              | 400 | bad-request  | limit must be from
            GET    | /api/leaderboards/tictactoe?limit=ten   |              | 400 | bad-request  | limit must be a whole
            GET    | /api/leaderboards/tictactoe?offset=-1   |              | 400 | bad-request  | offset must be
            GET    | /api/leaderboards/tictactoe?around=me   |              | 401 | unauthorized | Bearer
            """)
    void theApiAnswersWithProblemDocuments(
            String method, String path, String body, int status, String code, String cause) {
        var answer = site.send(method, path, body == null ? "" : body);

        assertThat(answer.status()).isEqualTo(status);
        assertThat(answer.header("Content-Type")).startsWith("application/problem+json");
        assertThat(answer.json().get("code").asString()).isEqualTo(code);
        assertThat(answer.json().get("detail").asString()).contains(cause);
    }

    @Test
    void aBodyHasALimitAndTheSiteReportsItsHealth() {
        assertThat(site.send("POST", "/api/players", " ".repeat(65_537)).status())
                .isEqualTo(413);
        assertThat(site.get("/actuator/health").status()).isEqualTo(200);
    }
}
