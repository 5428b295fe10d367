package dev.parlor.games.match3;

import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.games.match3.Match3Command.Swap;
import dev.parlor.games.match3.model.Match3Event.Chipped;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.Delivered;
import dev.parlor.games.match3.model.Match3Event.Fell;
import dev.parlor.games.match3.model.Match3Event.Shuffled;
import dev.parlor.games.match3.model.Match3Event.Spawned;
import dev.parlor.games.match3.model.Obstacle;
import java.util.List;
import org.junit.jupiter.api.Test;

class ObstaclesTest {
    @Test
    void aRunChipsOneLayerOffTheIceBesideItButNotAcrossACorner() {
        var step = Table.drawn("""
                d e a 1
                a a f 3
                1 e d 2""").swap(2, 6);

        assertThat(Table.first(Chipped.class, step))
                .isEqualTo(new Chipped(Obstacle.ICE, List.of(7, 8), List.of(2, 0), 40));
    }

    @Test
    void aBlastTakesOneLayerFromEachCellAndPassesHolesAndStones() {
        var step = Pictures.beforeRefill(Table.drawn("""
                d  e a e d  e    d   e d
                a- a f # 3~ go++ f~~ * f
                d  e d e d  e    d   e d""").swap(2, 11));

        assertThat(Table.first(Cleared.class, step).cells()).containsExactly(9, 10, 11, 15, 17);
        assertThat(Table.all(Chipped.class, step))
                .containsExactly(
                        new Chipped(Obstacle.ICE, List.of(13), List.of(2), 20),
                        new Chipped(Obstacle.CHAIN, List.of(14), List.of(1), 20),
                        new Chipped(Obstacle.JELLY, List.of(15), List.of(1), 20));
    }

    @Test
    void aChainedGemCannotBeSwappedAndAMatchFreesIt() {
        var table = Table.drawn("""
                d  e a e
                a+ a f g
                d  e d e""");

        assertThat(table.ask(new Swap(4, 8))).isEqualTo(ILLEGAL_MOVE.because("cell 4 holds nothing that can move"));
        var step = table.swap(2, 6);
        assertThat(Table.first(Cleared.class, step).cells()).containsExactly(5, 6);
        assertThat(Table.first(Chipped.class, step)).isEqualTo(new Chipped(Obstacle.CHAIN, List.of(4), List.of(0), 20));
    }

    @Test
    void gemsFallOverAHole() {
        var step = Table.drawn("""
                d e d e
                # # f g
                a a d a""").swap(11, 10);

        assertThat(Table.first(Fell.class, step).paths()).contains(List.of(0, 8), List.of(1, 9));
    }

    @Test
    void aCellUnderIceFillsFromDiagonallyAbove() {
        var step = Table.drawn("""
                d e d e
                3 g f g
                a a d a""").swap(11, 10);

        assertThat(Table.first(Fell.class, step).paths()).contains(List.of(1, 5, 8));
    }

    @Test
    void cellsThatNothingCanReachGetGemsFromUnderTheObstacle() {
        var step = Table.drawn("""
                d e d e
                3 3 3 3
                a a d a""").swap(11, 10);

        assertThat(Table.first(Spawned.class, step).paths()).containsExactly(List.of(8), List.of(9), List.of(10));
    }

    @Test
    void aStarStoneLeavesByTheLowestCellOfItsColumn() {
        var table = Table.drawn("""
                d e d e
                * g f g
                a a d a
                # g f g""");

        assertThat(Table.first(Delivered.class, table.swap(11, 10))).isEqualTo(new Delivered(List.of(8), 500));
        assertThat(table.view().stones()).isEmpty();
    }

    @Test
    void aShuffleMovesNeitherStonesNorChainedGems() {
        var table = Table.drawn("""
                d  * d e
                f  g f g
                d+ e d e
                f  g f g""");

        assertThat(Table.first(Shuffled.class, table.journal).paths())
                .isNotEmpty()
                .allSatisfy(path -> assertThat(path).doesNotContain(1, 8));
    }
}
