package dev.parlor.games.marks.gomoku;

import java.util.Optional;

/**
 * The opening in which seat 0 sets two black stones and a white. Seat 1 takes either colour, or adds one of each and leaves the
 * choice to seat 0.
 *
 * @param stones on the board when the colours were chosen
 */
record Swap2(Optional<Integer> blackSeat, int stones) {
    static final Swap2 OPEN = new Swap2(Optional.empty(), Integer.MAX_VALUE);
    static final int FIRST_STONES = 3;
    static final int MOST_STONES = 5;

    /** The seat that acts when so many stones are down. */
    int turn(int count) {
        if (count >= stones) {
            return (blackSeat.orElseThrow() + count) % 2;
        }
        return count < FIRST_STONES || count == MOST_STONES ? 0 : 1;
    }

    boolean mayChoose(int count) {
        return blackSeat.isEmpty() && (count == FIRST_STONES || count == MOST_STONES);
    }
}
