package dev.parlor.games.marks;

import java.util.List;
import java.util.Optional;

/** The marks on a board, which is immutable, and what its game's rules make of them. Seat 0 is X and moves first. */
public interface Marks<M extends Marks<M>> {
    int cellCount();

    int turn();

    /** {@code X}, {@code O} or {@code .}. */
    char at(int cell);

    M with(int seat, int cell);

    Optional<Integer> winner();

    /** Whether the game is over for want of a move, unless somebody has won it. */
    boolean isFull();

    /** The complete lines. One mark can complete several. */
    List<List<Integer>> completeLines();

    /** The board before the first move, on the same terms. */
    M emptied();

    /** How many of the first moves belong to an opening, and are neither taken back nor judged. */
    default int fixedMoves() {
        return 0;
    }

    default boolean isFree(int cell) {
        return at(cell) == '.';
    }

    /** The cells row by row. */
    default String text() {
        var text = new char[cellCount()];
        for (int cell = 0; cell < text.length; cell++) {
            text[cell] = at(cell);
        }
        return new String(text);
    }
}
