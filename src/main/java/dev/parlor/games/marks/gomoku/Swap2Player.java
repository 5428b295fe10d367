package dev.parlor.games.marks.gomoku;

import dev.parlor.engine.events.Command;
import dev.parlor.games.marks.MarkCommand;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The computer's part in Swap2. It sets stones that leave the game as even as it can find, and takes the colour that it likes better. */
record Swap2Player(ToDoubleFunction<Stones> leadOfMover, RandomGenerator random) {
    private static final int TRIES = 10;
    private static final int FURTHEST = 3;

    Command move(Stones stones) {
        if (stones.mayChoose()) {
            return new GomokuCommand.Choose(leadOfMover.applyAsDouble(stones) > 0 ? Colour.WHITE : Colour.BLACK);
        }
        boolean isLast = stones.count() == Swap2.FIRST_STONES - 1 || stones.count() == Swap2.MOST_STONES - 1;
        return new MarkCommand.Place(Stream.generate(() -> someCell(stones))
                .filter(stones::isFree)
                .limit(isLast ? TRIES : 1)
                .map(cell -> Map.entry(cell, isLast ? Math.abs(leadOfMover.applyAsDouble(stones.with(0, cell))) : 0))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey());
    }

    /** Black's second stone is far from its first, since two that work together win. */
    private int someCell(Stones stones) {
        int reach = stones.count() < 2 ? FURTHEST - 1 : 2 * FURTHEST;
        int middle = Stones.SIDE / 2;
        return random.nextInt(middle - reach, middle + reach + 1) * Stones.SIDE
                + random.nextInt(middle - reach, middle + reach + 1);
    }
}
