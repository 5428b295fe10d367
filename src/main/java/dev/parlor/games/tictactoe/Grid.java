package dev.parlor.games.tictactoe;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The marks on a 3x3 grid, one bit a cell. Seat 0 is X and moves first. */
record Grid(int crosses, int noughts) {
    static final int CELLS = 9;
    static final Grid EMPTY = new Grid(0, 0);

    // One octal digit a row, the bottom row first: three rows, three columns, two diagonals.
    private static final int[] LINES = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

    int marks() {
        return Integer.bitCount(crosses | noughts);
    }

    int turn() {
        return marks() % 2;
    }

    boolean isFull() {
        return marks() == CELLS;
    }

    boolean isFree(int cell) {
        return ((crosses | noughts) & (1 << cell)) == 0;
    }

    Grid with(int seat, int cell) {
        return seat == 0 ? new Grid(crosses | (1 << cell), noughts) : new Grid(crosses, noughts | (1 << cell));
    }

    Optional<Integer> winner() {
        return hasLine(crosses) ? Optional.of(0) : hasLine(noughts) ? Optional.of(1) : Optional.empty();
    }

    /** The cells of each complete line. One mark can complete two. */
    List<List<Integer>> completeLines() {
        return IntStream.of(LINES)
                .filter(line -> (crosses & line) == line || (noughts & line) == line)
                .mapToObj(line -> IntStream.range(0, CELLS)
                        .filter(cell -> (line & (1 << cell)) != 0)
                        .boxed()
                        .toList())
                .toList();
    }

    /** Whether any way of playing on ends in a line: one must be open, with enough turns left to fill it. */
    boolean canStillBeWon() {
        int free = CELLS - marks();
        int crossTurns = (free + 1 - turn()) / 2;
        for (int line : LINES) {
            if (canFill(line, crosses, noughts, crossTurns) || canFill(line, noughts, crosses, free - crossTurns)) {
                return true;
            }
        }
        return false;
    }

    /** The cells row by row, as {@code X}, {@code O} and {@code .}. */
    String text() {
        var text = new char[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            text[cell] = isFree(cell) ? '.' : (crosses & (1 << cell)) != 0 ? 'X' : 'O';
        }
        return new String(text);
    }

    private static boolean canFill(int line, int own, int other, int turns) {
        return (other & line) == 0 && Integer.bitCount(line & ~own) <= turns;
    }

    private static boolean hasLine(int marks) {
        for (int line : LINES) {
            if ((marks & line) == line) {
                return true;
            }
        }
        return false;
    }
}
