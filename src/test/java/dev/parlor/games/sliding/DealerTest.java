package dev.parlor.games.sliding;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.chance.Seed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DealerTest {
    @ParameterizedTest
    @CsvSource({"2, 2", "2, 3", "3, 2"})
    void everyReachablePositionButTheSolvedOneIsDealtEquallyOften(int rows, int cols) {
        var unsolved = Puzzles.depths(rows, cols).keySet();
        unsolved.remove(Puzzles.solved(rows, cols));
        int expected = 100;

        Map<Tiles, Long> counts = IntStream.range(0, expected * unsolved.size())
                .mapToObj(room -> Dealer.deal(rows, cols, new Seed(room, 7).stream(0)))
                .collect(groupingBy(Function.identity(), counting()));

        assertThat(counts.keySet()).isEqualTo(unsolved);
        double chiSquared = counts.values().stream()
                .mapToDouble(count -> Math.pow((double) count - expected, 2) / expected)
                .sum();
        int freedom = unsolved.size() - 1;
        double fourDeviations = 4 * Math.sqrt(2.0 * freedom);
        assertThat(chiSquared).isLessThan(freedom + fourDeviations);
    }

    @Test
    void aRanked3x3NeedsAtLeastSixteenMovesAndMayNeedJustThose() {
        Map<Tiles, Integer> depths = Puzzles.depths(3, 3);

        var fewest = IntStream.range(0, 3_000)
                .map(room -> depths.get(Dealer.dealRanked(3, new Seed(room, 7).stream(0))))
                .min();

        assertThat(fewest).hasValue(16);
    }

    @Property(seed = "4", tries = 200)
    void movesKeepADealSolvableAndSwappingTwoTilesDoesNot(
            @ForAll @IntRange(min = 2, max = 10) int rows,
            @ForAll @IntRange(min = 2, max = 10) int cols,
            @ForAll long key) {
        Tiles deal = Dealer.deal(rows, cols, new Seed(key, 7).stream(0));
        assertThat(deal.isSolved()).isFalse();

        for (int cell : deal.neighbours(deal.blank())) {
            assertThat(Tiles.check(rows, cols, deal.slide(cell).numbers())).isEqualTo(deal.slide(cell));
        }
        var swapped = new ArrayList<>(deal.numbers());
        Collections.swap(swapped, swapped.indexOf(1), swapped.indexOf(2));
        assertThat(Tiles.check(rows, cols, swapped))
                .isEqualTo((rows % 2 + cols % 2 == 0 ? Flaw.Kind.BLANK_FIRST : Flaw.Kind.UNSOLVABLE).with());
    }
}
