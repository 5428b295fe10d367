package dev.parlor.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.TestSite;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.mock.env.MockEnvironment;

class JoinedFilesTest {
    private static final Pattern DEFINITION = Pattern.compile("(?m)^'(.+\\.js)': \\(\\$import");
    private static final Pattern PICTURE = Pattern.compile("url\\(\"(.+?)\"\\)");

    private final TestSite site = TestSite.shared();
    private final String assets = site.bean(Assets.class).base() + "/";

    private List<String> modulesIn(String name) {
        return DEFINITION
                .matcher(site.get(assets + "joined/" + name).body())
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    @Test
    void everyScriptCanBeJoinedSoNoneImportsItself() throws IOException {
        for (String path : Sources.endingIn(".js")) {
            assertThat(modulesIn(path)).as(path).doesNotHaveDuplicates().endsWith(path);
        }
    }

    @Test
    void aLaterFileLeavesOutWhatItsImporterBroughtAndWhatIsLoadedLazily() {
        assertThat(modulesIn("games/match3/game/after/core/room/page.js"))
                .containsSubsequence("core/stage/timeline.js", "core/stage/stage.js", "games/match3/game.js")
                .doesNotContain("games/match3/panels/practice.js")
                .doesNotContainAnyElementsOf(modulesIn("core/room/page.js"));
    }

    @Test
    void aJoinedScriptIsCompressedAndKeptForAYear() {
        var script = site.get(assets + "joined/core/room/page.js", "Accept-Encoding", "gzip");

        assertThat(script.header("Cache-Control")).isEqualTo("max-age=31536000, immutable");
        assertThat(script.header("Content-Encoding")).isEqualTo("gzip");
        assertThat(script.header("Content-Type")).startsWith("text/javascript");
    }

    @ParameterizedTest
    @ValueSource(strings = {"core/none.js", "core/boot/after/core/none.js", "core/room/room.html", "core/.js", ""})
    void whatIsNoScriptIsNotFound(String name) {
        assertThat(site.get(assets + "joined/" + name).status()).isEqualTo(404);
    }

    @Test
    void anotherReleasesScriptIsNotFound() {
        assertThat(site.get("/assets/older/joined/core/room/page.js").status()).isEqualTo(404);
    }

    @Test
    void aFrontendThatIsServedFromItsFolderIsNotJoined() throws IOException {
        var live = new Assets(new MockEnvironment().withProperty(Assets.FOLDER_SETTING, "frontend/src"));
        var scripts = new JoinedScripts(live);

        assertThat(scripts.nameOf("core/room/page")).isEqualTo("core/room/page");
        assertThat(scripts.nameOf("core/race/race", "core/room/page")).isEqualTo("core/race/race");
    }

    @Test
    void aSheetHoldsThoseThatItImportsAndStillFindsTheirPictures() {
        String path = assets + "games/match3/game.css";
        String sheet = site.get(path).body();

        assertThat(sheet).doesNotContain("@import").containsSubsequence("--m3-scene", ".m3-bubble");
        assertThat(PICTURE.matcher(sheet)
                        .results()
                        .map(found -> URI.create(path).resolve(found.group(1))))
                .isNotEmpty()
                .allSatisfy(picture ->
                        assertThat(site.get(picture.getPath()).status()).isEqualTo(200));
    }
}
