package dev.parlor.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.http.Problem;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"A", "小明", "Ольга", "محمد", "می\u200Cخواهم", "श्रीनिवास", "O'Neil <b>", "=1+1", "👩‍👩‍👧‍👦"})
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
