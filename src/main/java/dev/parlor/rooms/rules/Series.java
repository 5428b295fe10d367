package dev.parlor.rooms.rules;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import java.util.List;

/**
 * The running score of two people over their rematches.
 *
 * @param wins by the seats of this room
 * @param creatorSeat where the person who opened the first room sits in this one
 */
public record Series(List<Integer> wins, int draws, int creatorSeat) {
    public static final Series FRESH = new Series(List.of(0, 0), 0, 0);

    Series after(Outcome outcome) {
        Integer winner = outcome.winner();
        if (winner != null) {
            return new Series(List.of(wins.get(0) + 1 - winner, wins.get(1) + winner), draws, creatorSeat);
        }
        return outcome.reason().equals(Reason.ABORTED) ? this : new Series(wins, draws + 1, creatorSeat);
    }

    boolean isBlank() {
        return equals(reset());
    }

    Series reset() {
        return new Series(FRESH.wins, 0, creatorSeat);
    }

    public Series swapped() {
        return new Series(List.of(wins.get(1), wins.get(0)), draws, 1 - creatorSeat);
    }
}
