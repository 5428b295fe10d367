package dev.parlor.games.marks.gomoku;

import dev.parlor.games.marks.Referee;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Starts of games from which neither side is much ahead, by a search of the given computer's. */
final class Openings {
    private static final double MOST_LEAD = 0.15;

    private Openings() {}

    /** Three to six stones at random, round a point that may be near an edge. */
    static Stones any(RandomGenerator random) {
        int row = random.nextInt(3, 12);
        int col = random.nextInt(3, 12);
        Stones stones = Stones.EMPTY;
        for (int count = random.nextInt(3, 7); stones.count() < count; ) {
            int cell = (row + random.nextInt(-3, 4)) * Stones.SIDE + col + random.nextInt(-3, 4);
            stones = stones.isFree(cell) ? stones.with(stones.turn(), cell) : stones;
        }
        return stones;
    }

    static Stones balanced(GomokuComputer judge, int work, RandomGenerator random) {
        return Stream.generate(() -> any(random))
                .filter(stones -> IntStream.of(work / 10, work)
                        .allMatch(effort -> Math.abs(new Expert(
                                                judge.fieldOf(stones),
                                                new SearchTable(14),
                                                effort,
                                                random,
                                                Referee.NO_HURRY)
                                        .assess(OptionalInt.empty())
                                        .lead())
                                < MOST_LEAD))
                .findFirst()
                .orElseThrow();
    }
}
