package dev.parlor.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.parlor.platform.json.Json;
import dev.parlor.support.Browsers;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.core.io.ClassPathResource;
import tools.jackson.databind.JsonNode;

/** Renders the music offline, and prints the levels that docs/games/match3-islands.md gives. */
@Tag("long")
class Match3MusicIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    @Test
    void everyThemeIsQuietBuildsWithItsLayersAndNeverClips() throws IOException {
        Page page = browsers.desktop();
        page.navigate(TestSite.shared().url("/play/tictactoe"));
        String assets = page.locator("link[href$='/core/styles/base.css']")
                .getAttribute("href")
                .replace("/core/styles/base.css", "");
        String script = new ClassPathResource("browser/loudness.js").getContentAsString(UTF_8);

        JsonNode themes = Json.MAPPER.readTree((String) page.evaluate(script, assets));

        assertThat(themes).hasSize(5);
        for (JsonNode theme : themes) {
            System.out.println(theme);
            assertThat(rms(theme, "whole")).isBetween(-33.0, -29.0);
            for (String layer : List.of("lift", "hurry", "boss")) {
                assertThat(rms(theme, layer)).as(layer).isGreaterThan(rms(theme, "calm") + 1);
            }
            assertThat(rms(theme, "soar")).isGreaterThan(rms(theme, "lift") + 1);
            assertThat(theme.at("/all/peak").asDouble()).isLessThan(-6);
            assertThat(rms(theme, "play")).as("effects over the fullest music").isGreaterThan(rms(theme, "all") + 2);
            assertThat(theme.findValues("clipped")).allMatch(count -> count.asInt() == 0);
        }
    }

    private static double rms(JsonNode theme, String mix) {
        return theme.get(mix).get("rms").asDouble();
    }
}
