package dev.parlor.games.match3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.games.match3.adventure.Drawing;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.Fired;
import dev.parlor.games.match3.model.Match3Event.Transformed;
import dev.parlor.games.match3.model.Special;
import dev.parlor.games.match3.model.SpecialAt;
import dev.parlor.games.match3.rules.Swaps;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each test swaps two pieces so that the first lands in the middle of the board, from its left. */
class CombosTest {
    private static Table between(String moved, String met) {
        return Table.drawn("""
                a e d e d e d
                f g f g f g f
                d e d e d e d
                f g MOVED MET f g f
                d e d e d e d
                f g f g f a f
                d e d e d e d""".replace("MOVED", moved).replace("MET", met));
    }

    private static String clearedBy(String moved, String met) {
        var table = between(moved, met);
        return Pictures.cleared(table, table.swap(23, 24));
    }

    @ParameterizedTest
    @CsvSource({"a-, b-", "a-, b|", "a|, b-", "a|, b|"})
    void twoLineBlastersClearACross(String moved, String met) {
        assertThat(clearedBy(moved, met)).isEqualTo("""
                . . . x . . .
                . . . x . . .
                . . . x . . .
                x x x x x x x
                . . . x . . .
                . . . x . . .
                . . . x . . .""");
    }

    @ParameterizedTest
    @CsvSource({"a-, bo", "a|, bo", "ao, b-", "ao, b|"})
    void aLineBlasterAndABombClearThreeRowsAndThreeColumns(String moved, String met) {
        assertThat(clearedBy(moved, met)).isEqualTo("""
                . . x x x . .
                . . x x x . .
                x x x x x x x
                x x x x x x x
                x x x x x x x
                . . x x x . .
                . . x x x . .""");
    }

    @Test
    void twoBombsClearFiveByFive() {
        assertThat(clearedBy("ao", "bo")).isEqualTo("""
                . . . . . . .
                . x x x x x .
                . x x x x x .
                . x x x x x .
                . x x x x x .
                . x x x x x .
                . . . . . . .""");
    }

    @ParameterizedTest
    @CsvSource({"@, a", "a, @"})
    void aColourBombAndAGemClearThatColour(String moved, String met) {
        assertThat(Table.first(Cleared.class, between(moved, met).swap(23, 24)).cells())
                .containsExactly(0, 23, 24, 40);
    }

    @ParameterizedTest
    @CsvSource({"@, a-", "a-, @", "a|, @", "@, a|"})
    void aColourBombTurnsAColourIntoLineBlasters(String moved, String met) {
        var step = Pictures.beforeRefill(between(moved, met).swap(23, 24));

        assertThat(Table.first(Transformed.class, step).specials())
                .containsExactly(new SpecialAt(0, Special.ROW_BLASTER), new SpecialAt(40, Special.COLUMN_BLASTER));
        assertThat(Table.all(Fired.class, step)).extracting(Fired::cell).containsExactlyInAnyOrder(0, 23, 24, 40);
        assertThat(Table.first(Cleared.class, step).cells()).contains(0, 1, 2, 3, 4, 5, 6, 12, 19, 26, 33, 40, 47);
    }

    @Test
    void aColourBombTurnsAColourIntoBombs() {
        assertThat(clearedBy("@", "ao")).isEqualTo("""
                x x . . . . .
                x x . . . . .
                . x x x . . .
                . x x x . . .
                . x x x x x x
                . . . . x x x
                . . . . x x x""");
        assertThat(Table.first(Transformed.class, between("ao", "@").swap(23, 24))
                        .specials())
                .containsExactly(new SpecialAt(0, Special.BOMB), new SpecialAt(40, Special.BOMB));
    }

    @Test
    void twoColourBombsClearTheBoard() {
        assertThat(Table.first(Cleared.class, between("@", "@").swap(23, 24)).cells())
                .hasSize(49);
    }

    @ParameterizedTest
    @CsvSource({"a-, b", "ao, b", "@, *", "a-, b-+"})
    void noOtherPairCombines(String moved, String met) {
        Grid grid = Drawing.read(List.of(moved + " " + met + " d", "f g f", "d e d"));

        assertThat(Swaps.objection(grid, 0, 1)).isPresent();
    }
}
