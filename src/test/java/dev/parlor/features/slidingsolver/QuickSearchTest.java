package dev.parlor.features.slidingsolver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.games.sliding.Dealer;
import dev.parlor.games.sliding.Puzzles;
import dev.parlor.games.sliding.Tiles;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuickSearchTest {
    /** The limits are about half as long again as the usual answer. */
    @ParameterizedTest
    @CsvSource({"2, 2, 6", "2, 3, 21", "4, 4, 76", "5, 5, 160", "2, 10, 230", "10, 2, 230", "10, 10, 1900"})
    void solutionsAreShort(int rows, int cols, int limit) {
        Tiles deal = Dealer.deal(rows, cols, new Random(4));

        assertThat(solution(deal)).hasSizeLessThanOrEqualTo(limit);
    }

    @Test
    void aLargeBoardThatIsNearlySolvedIsNotTakenApart() {
        Tiles tiles = Puzzles.solved(10, 10).slide(90).slide(0).slide(5);

        assertThat(solution(tiles)).hasSize(9 + 9 + 5);
    }

    @Test
    void theLastTwoTilesOfALineComeHomeFromAnywhere() {
        for (Tiles start : Puzzles.depths(3, 2).keySet()) {
            Tiles tiles = start;
            for (int cell : new TilePlacer(new Area(start)).fill(start, List.of(0, 1))) {
                tiles = tiles.slide(cell);
            }
            assertThat(tiles.numbers()).startsWith(1, 2);
        }
    }

    @Test
    @Tag("long")
    void everySizeIsSolvedInFewerMovesATileThanRowsPlusColumns() {
        var random = new Random(4);
        for (int rows = Tiles.MIN_SIDE; rows <= Tiles.MAX_SIDE; rows++) {
            for (int cols = Tiles.MIN_SIDE; cols <= Tiles.MAX_SIDE; cols++) {
                for (int deal = 0; deal < 3; deal++) {
                    assertThat(solution(Dealer.deal(rows, cols, random))).hasSizeLessThan(rows * cols * (rows + cols));
                }
            }
        }
    }

    @Test
    void aBoardWithNothingToTidyButTwoSwappedPairsIsSolved() {
        var numbers = IntStream.of(2, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 19, 18, 0);

        assertThat(solution(Tiles.of(2, 10, numbers.boxed().toList()))).hasSizeLessThan(150);
    }

    private static List<Integer> solution(Tiles tiles) {
        List<Integer> cells = QuickSearch.solve(tiles);
        assertThat(Replay.solves(tiles, cells)).as("%s is solved", tiles).isTrue();
        return cells;
    }
}
