package dev.parlor.platform.texts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TextsTest {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d}");

    static List<Path> folders() throws IOException {
        try (var files = Files.walk(Path.of("frontend/src"))) {
            return files.filter(file -> file.endsWith("messages.properties"))
                    .map(Path::getParent)
                    .toList();
        }
    }

    @Test
    void noKeyIsInTwoFolders() throws IOException {
        var keys = new ArrayList<String>();
        for (Path folder : folders()) {
            keys.addAll(load(folder, "").stringPropertyNames());
        }

        assertThat(keys).contains("site.name", "page.admin", "gomoku.name").doesNotHaveDuplicates();
    }

    @Test
    void noSharedKeyNamesAGame() throws IOException {
        List<String> games = List.of(Path.of("frontend/src/games").toFile().list());

        assertThat(games).contains("sliding");
        assertThat(load(Path.of("frontend/src/core"), "").stringPropertyNames())
                .flatMap(key -> List.of(key.split("\\.")))
                .doesNotContainAnyElementsOf(games);
    }

    @ParameterizedTest
    @MethodSource("folders")
    void everyTextIsTranslatedWithTheSamePlaceholders(Path folder) throws IOException {
        Properties english = load(folder, "");
        for (String language : List.of("_zh_CN")) {
            Properties translated = load(folder, language);

            var keys = english.stringPropertyNames().stream()
                    .filter(key -> !key.endsWith(".one"))
                    .toList();
            assertThat(translated.stringPropertyNames()).containsAll(keys);
            for (String key : keys) {
                assertThat(placeholders(translated.getProperty(key)))
                        .as(key)
                        .isEqualTo(placeholders(english.getProperty(key)));
            }
        }
    }

    private static List<String> placeholders(String text) {
        return PLACEHOLDER
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .distinct()
                .sorted()
                .toList();
    }

    private static Properties load(Path folder, String language) throws IOException {
        var texts = new Properties();
        try (var reader = Files.newBufferedReader(folder.resolve("messages" + language + ".properties"))) {
            texts.load(reader);
        }
        return texts;
    }
}
