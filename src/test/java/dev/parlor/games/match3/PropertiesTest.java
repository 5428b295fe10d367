package dev.parlor.games.match3;

import dev.parlor.engine.Mode;
import dev.parlor.games.match3.adventure.Drawing;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.rules.Dealer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@link RandomGame} holds the assertions. */
class PropertiesTest {
    static IntStream levels() {
        return IntStream.rangeClosed(1, Table.LEVELS.size());
    }

    static List<Mode> dealtModes() {
        return List.of(Modes.CLASSIC, Modes.TIMED, Modes.ENDLESS);
    }

    @ParameterizedTest
    @MethodSource("levels")
    void everyLevelKeepsTheInvariants(int number) {
        LongStream.range(0, 50).forEach(seed -> RandomGame.checkLevel(number, 100L * number + seed));
    }

    @ParameterizedTest
    @MethodSource("dealtModes")
    void everyModeKeepsTheInvariants(Mode mode) {
        LongStream.range(0, 50).forEach(seed -> RandomGame.check(Table.open(mode, seed), seed));
    }

    @Test
    void anyShapeOfBoardKeepsTheInvariants() {
        List<String> cells = List.of(
                "#", "#", "1", "3~", ".+", ".++~", ".~", ".o", ".|+", "@", ".", ".", ".", ".", ".", ".", ".", ".");
        for (int seed = 0; seed < 300; seed++) {
            var random = new SplittableRandom(seed);
            int cols = random.nextInt(4, 10);
            // Two open rows, at any height, keep a move possible.
            var rows = new ArrayList<String>();
            for (int row = random.nextInt(2, 8); row > 0; row--) {
                rows.add(random.ints(cols, 0, cells.size()).mapToObj(cells::get).collect(Collectors.joining(" ")));
            }
            rows.addAll(random.nextInt(rows.size() + 1), Collections.nCopies(2, ". ".repeat(cols)));
            Grid grid = new Dealer(7, random).deal(Drawing.read(rows)).orElseThrow();

            RandomGame.check(Table.on(grid, 25, List.of(), Optional.empty(), List.of()), seed);
        }
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("levels")
    void everyLevelKeepsTheInvariantsOverManyMoreGames(int number) {
        LongStream.range(0, 400).forEach(seed -> RandomGame.checkLevel(number, 10_000L * number + seed));
    }
}
