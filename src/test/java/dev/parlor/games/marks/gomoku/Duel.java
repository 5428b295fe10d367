package dev.parlor.games.marks.gomoku;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.games.marks.Referee;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;

/** Plays two ways of picking a cell against each other. */
final class Duel {
    private Duel() {}

    /** What the player takes from one game with this colour: 1 for a win, and a half for a draw. */
    static double points(Stones opening, ToIntFunction<Stones> player, int colour, ToIntFunction<Stones> opponent) {
        Stones stones = opening;
        while (stones.winner().isEmpty() && !stones.isFull()) {
            int cell = (stones.turn() == colour ? player : opponent).applyAsInt(stones);
            assertThat(stones.isFree(cell)).isTrue();
            stones = stones.with(stones.turn(), cell);
        }
        return stones.winner().map(winner -> winner == colour ? 1.0 : 0.0).orElse(0.5);
    }

    /** With a table that lasts for as long as it does. */
    static ToIntFunction<Stones> expert(GomokuComputer computer, int work, RandomGenerator random) {
        var table = new SearchTable(17);
        return stones -> new Expert(computer.fieldOf(stones), table, work, random, Referee.NO_HURRY)
                .assess(OptionalInt.empty())
                .best();
    }
}
