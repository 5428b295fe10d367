package dev.parlor.features.slidingsolver;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.games.sliding.Puzzles;
import dev.parlor.games.sliding.Tiles;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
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

    @Test
    void theDepthsThatSolutionsAreHeldToAreThePublishedOnes() throws IOException {
        Map<Integer, Long> published = Reference.rows(Reference.fileOrSkip("eight-puzzle-depths.tsv")).stream()
                .collect(toMap(row -> Integer.valueOf(row[0]), row -> Long.valueOf(row[1])));

        assertThat(DEPTHS.values().stream().collect(groupingBy(depth -> depth, counting())))
                .isEqualTo(published);
    }

    private static int lengthOfSolution(PatternTables tables, Tiles tiles) {
        List<Integer> cells =
                new OptimalSearch(tables, tiles).run(Duration.ofDays(1)).orElseThrow();
        assertThat(Replay.solves(tiles, cells)).isTrue();
        return cells.size();
    }
}
