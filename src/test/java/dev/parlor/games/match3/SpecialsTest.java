package dev.parlor.games.match3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.games.match3.adventure.Drawing;
import dev.parlor.games.match3.model.Blast;
import dev.parlor.games.match3.model.Companion;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.Fired;
import dev.parlor.games.match3.model.Match3Event.SpecialMade;
import dev.parlor.games.match3.model.Special;
import dev.parlor.games.match3.rules.Match;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecialsTest {
    @Test
    void fourInARowMakeARowBlasterOnTheCellThatMoved() {
        var step = Table.drawn("""
                d a d e
                a g a a
                d e d e""").swap(1, 5);

        assertThat(Table.first(Cleared.class, step)).isEqualTo(new Cleared(List.of(4, 5, 6, 7), 1, 40));
        assertThat(Table.first(SpecialMade.class, step))
                .isEqualTo(new SpecialMade(5, Special.ROW_BLASTER, Optional.of(0), List.of(4, 5, 6, 7)));
    }

    @Test
    void fourInAColumnMakeAColumnBlasterWhicheverGemWasPickedFirst() {
        var step = Table.drawn("""
                d b d
                b g f
                d b d
                f b f""").swap(4, 3);

        assertThat(Table.first(SpecialMade.class, step))
                .isEqualTo(new SpecialMade(4, Special.COLUMN_BLASTER, Optional.of(1), List.of(1, 4, 7, 10)));
    }

    @ParameterizedTest
    @CsvSource({"L, d e a e d/f g a g f/d a d a a/f g f g f, 11", "T, d e a e d/f g a g f/d a d a d/f g a g f, 17"})
    void crossingRunsClearWholeScoreEachCellOnceAndMakeABomb(String shape, String rows, int from) {
        var step = Table.drawn(rows.replace('/', '\n')).swap(from, 12);

        assertThat(Table.first(Cleared.class, step).points()).as(shape).isEqualTo(50);
        assertThat(Table.first(Cleared.class, step).cells()).hasSize(5).doesNotHaveDuplicates();
        assertThat(Table.all(SpecialMade.class, Pictures.beforeRefill(step)))
                .singleElement()
                .extracting(SpecialMade::cell, SpecialMade::special)
                .containsExactly(12, Special.BOMB);
    }

    @Test
    void aCrossIsOneMatch() {
        Grid grid = Drawing.read(List.of("d a d", "a a a", "d a d"));

        assertThat(Match.findAll(grid)).containsExactly(new Match(0, List.of(1, 3, 4, 5, 7), 3, 3));
    }

    @Test
    void fiveInARowMakeAColourBombWhichHasNoColour() {
        var step = Table.drawn("""
                d e a e d
                a a f a a
                d e d e d""").swap(2, 7);

        assertThat(Table.first(SpecialMade.class, step))
                .isEqualTo(new SpecialMade(7, Special.COLOUR_BOMB, Optional.empty(), List.of(5, 6, 7, 8, 9)));
    }

    @Test
    void specialsSetEachOtherOffInWaves() {
        var table = Table.drawn("""
                d  e a e d
                a- a f g f|
                d  e d e d
                f  g f g f
                d  e d e do""");

        var step = table.swap(2, 7);

        assertThat(Table.all(Fired.class, Pictures.beforeRefill(step)))
                .containsExactly(
                        new Fired(5, Blast.ROW, 0, Optional.empty()),
                        new Fired(9, Blast.COLUMN, 1, Optional.empty()),
                        new Fired(24, Blast.BOMB, 2, Optional.empty()));
        assertThat(Pictures.cleared(table, step)).isEqualTo("""
                . . . . x
                x x x x x
                . . . . x
                . . . x x
                . . . x x""");
    }

    @Test
    void aBlastedColourBombTakesTheCommonestColourLeft() {
        var step = Table.drawn("""
                d  e a e d
                a- a f g @
                d  b d c d""").swap(2, 7);

        assertThat(Table.all(Fired.class, step).get(1))
                .isEqualTo(new Fired(9, Blast.COLOUR, 1, Optional.of(List.of(0, 4, 10, 12, 14))));
    }

    @Test
    void aSpecialInARunOfFourFiresAndLeavesANewOne() {
        var step = Table.drawn("""
                d a| d e
                a g  a a
                d e  d e""").swap(1, 5);

        assertThat(Table.first(Cleared.class, step).cells()).containsExactly(1, 4, 5, 6, 7, 9);
        assertThat(Table.first(SpecialMade.class, step).cell()).isEqualTo(5);
    }

    @Test
    void theBadgerWidensBombs() {
        var table = Table.drawn("""
                d e d  e d
                f g ao g f
                a a d  e d
                f g f  g f
                d e d  e d""", 25, List.of(), Optional.of(Companion.BADGER), List.of());

        assertThat(Pictures.cleared(table, table.swap(7, 12))).isEqualTo("""
                . . x . .
                . x x x .
                x x x x x
                . x x x .
                . . x . .""");
    }
}
