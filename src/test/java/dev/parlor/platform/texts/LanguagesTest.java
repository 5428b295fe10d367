package dev.parlor.platform.texts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Languages that the site does not ship, added by their files alone. */
class LanguagesTest {
    private static Map<Locale, Map<String, String>> all;

    @BeforeAll
    static void writeFiles(@TempDir Path folder) throws IOException {
        Map<String, String> files = Map.of(
                "", "a.moves.one={0} move\na.moves={0} moves\na.bus=Bus\na.hello=Hello\nsite.name=Ann's {0}",
                "_pl", "a.moves.one={0} ruch\na.moves.few={0} ruchy\na.moves={0} ruchów",
                "_fr", "a.moves=Coups : {0}\na.hello=C'est l'heure, {0}, chez {site}",
                "_pt", "a.bus=Autocarro\na.hello=Olá",
                "_pt_BR", "a.bus=Ônibus",
                "_zh_CN", "a.bus=公交车",
                "_zh_TW", "a.bus=公車");
        Path feature = Files.createDirectory(folder.resolve("feature"));
        for (var file : files.entrySet()) {
            Files.writeString(feature.resolve("messages" + file.getKey() + ".properties"), file.getValue());
        }
        all = MessageFiles.read("file:" + folder);
    }

    @ParameterizedTest
    @CsvSource({
        "pt-BR, pt-BR",
        "zh-HK, zh-TW",
        "zh-Hant, zh-TW",
        "zh-Hans-TW, zh-CN",
        "zh, zh-CN",
        "fr-CA, fr",
        "de pl en, pl",
        "en-GB pl, en",
        "de, en"
    })
    void theNearestScriptAndRegionOfTheFirstSpokenLanguageIsChosen(String wanted, String chosen) {
        var locales =
                Stream.of(wanted.split(" ", -1)).map(Locale::forLanguageTag).toList();

        assertThat(new Languages(all.keySet()).bestOf(locales).toLanguageTag()).isEqualTo(chosen);
    }

    @ParameterizedTest
    @CsvSource({
        "en, 1, 1 move",
        "en, 1200, '1,200 moves'",
        "pl, 1, 1 ruch",
        "pl, 22, 22 ruchy",
        "pl, 12, 12 ruchów",
        "fr, 1, Coups : 1"
    })
    void theFirstNumberPicksThePluralForm(String language, int count, String text) {
        assertThat(text(language, "a.moves", count)).isEqualTo(text);
    }

    @Test
    void aMissingTextComesFromTheWiderLanguageAndThenFromEnglish() {
        assertThat(text("pt-BR", "a.bus")).isEqualTo("Ônibus");
        assertThat(text("pt-BR", "a.hello")).isEqualTo("Olá");
        assertThat(text("pt-BR", "a.moves", 1)).isEqualTo("1 move");
    }

    @Test
    void apostrophesValuesAndTheSitesNameStayAsTheyAre() {
        assertThat(text("fr", "a.hello", "$1 {site}")).isEqualTo("C'est l'heure, $1 {site}, chez Ann's {0}");
        assertThat(text("fr", "site.name")).isEqualTo("Ann's {0}");
    }

    private static String text(String language, String key, Object... values) {
        Locale locale = Locale.forLanguageTag(language);
        return new Wording(locale, all.get(locale)).format(key, values).orElseThrow();
    }
}
