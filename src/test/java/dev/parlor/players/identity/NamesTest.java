package dev.parlor.players.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.platform.http.Problem;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "A",
                "小明",
                "Ольга",
                "محمد",
                "می\u200Cخواهم",
                "श्रीनिवास",
                "O'Neil <b>",
                "=1+1",
                "👩‍👩‍👧‍👦",
                "ᠬᠠᠷ\u180Eᠠ"
            })
    void anyScriptIsKeptAsItIs(String name) {
        assertThat(Names.clean(name)).isEqualTo(name);
    }

    @Test
    void aNameIsTrimmedAndNormalized() {
        assertThat(Names.clean("\uFEFF\u3000 Zoe\u0308 \u00A0 Lee\u200B\r\n")).isEqualTo("Zoë Lee");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "棋", "😀", "🇳🇿", "e\u0301"})
    void lengthIsCountedAsAReaderCounts(String character) {
        assertThat(Names.clean(character.repeat(24))).isNotEmpty();
        assertRefused(character.repeat(25), "name-too-long");
    }

    @Test
    void aTowerOfAccentsIsTooLong() {
        assertRefused("a" + "\u0352".repeat(40), "name-too-long");
    }

    @ParameterizedTest
    @ValueSource(
            ints = {0, '\t', '\n', 0x1B, 0x7F, 0x85, 0x61C, 0x200E, 0x200F, 0x2028, 0x202A, 0x202E, 0x2066, 0xD800})
    void controlAndDirectionCharactersAreRefused(int character) {
        assertRefused("a" + (char) character + "b", "name-has-control-character");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "   ", "\u3000", "\u200B", "\u200D", "\u3164", "\u2800", "\u0301"})
    void aNameThatShowsNothingIsRefused(String name) {
        assertRefused(name, "name-empty");
    }

    @ParameterizedTest
    @ValueSource(ints = {0x180E, 0x200F, 0x2065, 0xFFF0, 0xFFFC, 0x1D159, 0xE0080, 0xE0100})
    void soIsOneOfRarerInvisibleCharacters(int character) {
        assertRefused(Character.toString(character).repeat(2), "name-empty");
    }

    @Test
    void directionMarksAtTheEndsAreDroppedButAnOverrideIsRefused() {
        assertThat(Names.clean("דוד" + (char) 0x200F)).isEqualTo("דוד");
        assertThat(Names.clean((char) 0x202B + " דוד " + (char) 0x202C + "\n")).isEqualTo("דוד");
        assertRefused((char) 0x202E + "nimda", "name-has-control-character");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            O'Neil  | O’Neil o‘neil OʼNeil O`Neil O´Neil O′Neil Ｏ＇Ｎｅｉｌ
            Alice   | Alice\uDB40\uDD00 Al\u2065ice ALİCE alıce A\u180Blice
            Işık    | IŞIK işik İŞİK
            Straße  | STRASSE STRAẞE
            ΟΔΟΣ    | οδος οδοσ
            """)
    void oneNameHasOneKeyHoweverItIsTyped(String name, String others) {
        assertThat(others.split(" ", -1)).extracting(Names::key).containsOnly(Names.key(name));
    }

    @Test
    void accentsAndApostrophesStillCount() {
        assertThat(Stream.of("ONeil", "O'Neil", "O Neil", "Óneil", "Zoe", "Zoë", "Żoe")
                        .map(Names::key))
                .doesNotHaveDuplicates();
    }

    @Property(seed = "1")
    void cleaningTwiceChangesNothing(@ForAll @StringLength(max = 8) String typed) {
        String name;
        try {
            name = Names.clean(typed);
        } catch (Problem refused) {
            assertThat(refused.code()).startsWith("name-");
            return;
        }
        assertThat(Names.clean(name)).isEqualTo(name);
    }

    private static void assertRefused(String name, String code) {
        assertThatThrownBy(() -> Names.clean(name))
                .isInstanceOfSatisfying(
                        Problem.class, problem -> assertThat(problem.code()).isEqualTo(code));
    }
}
