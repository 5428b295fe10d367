package dev.parlor.platform.texts;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    static List<String> languages() {
        return Stream.of(Path.of("frontend/src/core").toFile().list())
                .filter(name -> name.startsWith("messages_"))
                .map(name -> name.replaceAll("^messages_|\\.properties$", ""))
                .toList();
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
    @MethodSource("languages")
    void everyTextIsTranslatedAndNoOther(String language) throws IOException {
        for (Path folder : folders()) {
            Properties english = load(folder, "");

            assertThat(generalKeys(load(folder, "_" + language), english, language))
                    .as(folder.toString())
                    .containsExactlyInAnyOrderElementsOf(generalKeys(english, english, "en"));
        }
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyFormHasThePlaceholdersAndPartsOfTheEnglishText(String language) throws IOException {
        for (Path folder : folders()) {
            Properties english = load(folder, "");
            load(folder, "_" + language).forEach((key, text) -> {
                String original = english.getProperty(generalKey((String) key, english, language), "");

                assertThat(placeholders((String) text)).as((String) key).isEqualTo(placeholders(original));
                assertThat(((String) text).split("\\|")).as((String) key).hasSameSizeAs(original.split("\\|"));
            });
        }
    }

    private static Set<String> generalKeys(Properties texts, Properties english, String language) {
        return texts.stringPropertyNames().stream()
                .map(key -> generalKey(key, english, language))
                .collect(Collectors.toSet());
    }

    /** The key less its plural form, if that is one of the language's forms and the text takes a value. */
    private static String generalKey(String key, Properties english, String language) {
        int dot = key.lastIndexOf('.');
        String form = key.substring(dot + 1);
        boolean isForm = !form.equals("other")
                && PluralRules.forLocale(new ULocale(language)).getKeywords().contains(form)
                && english.getProperty(key.substring(0, dot), "").contains("{");
        return isForm ? key.substring(0, dot) : key;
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
