package dev.parlor.features.slidingsolver;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.games.sliding.Puzzles;
import dev.parlor.games.sliding.Tiles;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class OptimalSearchTest {
    private static final PatternTables EIGHT = PatternTables.build(Partition.EIGHT);
    private static final Map<Tiles, Integer> DEPTHS = Puzzles.depths(3, 3);

    @Test
    void every2x2GetsAShortestSolution() {
        var tables = PatternTables.build(Partition.THREE);

        Puzzles.depths(2, 2)
                .forEach((tiles, depth) ->
                        assertThat(lengthOfSolution(tables, tiles)).isEqualTo(depth));
    }

    @Test
    void some3x3sOfEachDepthGetShortestSolutions() {
        var byDepth = DEPTHS.keySet().stream().collect(groupingBy(DEPTHS::get));

        assertThat(byDepth).hasSize(32);
        byDepth.forEach((depth, positions) ->
                assertThat(positions.stream().limit(100)).allMatch(tiles -> lengthOfSolution(EIGHT, tiles) == depth));
    }

    @Test
    @Tag("long")
    void every3x3GetsAShortestSolution() {
        assertThat(DEPTHS.keySet())
                .hasSize(181_440)
                .allMatch(tiles -> lengthOfSolution(EIGHT, tiles) == DEPTHS.get(tiles));
    }

    /** The number of positions at each depth from 0 to 31, as in OEIS A089473. */
    @Test
    void theDepthsThatSolutionsAreHeldToAreThePublishedOnes() {
        Map<Integer, Long> byDepth =
                DEPTHS.values().stream().collect(groupingBy(depth -> depth, TreeMap::new, counting()));

        assertThat(byDepth.values())
                .map(Long::intValue)
                .containsExactly(
                        1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878,
                        16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2);
    }

    private static int lengthOfSolution(PatternTables tables, Tiles tiles) {
        List<Integer> cells =
                new OptimalSearch(tables, tiles).run(Duration.ofDays(1)).orElseThrow();
        assertThat(Replay.solves(tiles, cells)).isTrue();
        return cells.size();
    }
}
