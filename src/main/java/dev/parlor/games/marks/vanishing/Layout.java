package dev.parlor.games.marks.vanishing;

import dev.parlor.games.marks.Threes;

/** A position as one number. Its lowest bit is the seat to move. Above that, each decimal digit is a mark's cell plus 1, the newest lowest. */
final class Layout {
    static final int CELLS = 9;
    static final int MARKS = 6;
    static final int EMPTY = 0;
    /** Every position is below this. */
    static final int BOUND = 2_000_000;

    private static final int[] DIGITS = {1, 10, 100, 1_000, 10_000, 100_000};

    private Layout() {}

    static int turn(int position) {
        return position & 1;
    }

    /** The newest mark has age 0. With no mark of that age, it is -1. */
    static int cellOf(int position, int age) {
        return (position >> 1) / DIGITS[age] % 10 - 1;
    }

    /** A bit for each mark of the side whose newest has this age. */
    static int cellsOf(int position, int newestAge) {
        int cells = 0;
        for (int age = newestAge; age < MARKS; age += 2) {
            cells |= (1 << (cellOf(position, age) + 1)) >> 1;
        }
        return cells;
    }

    static int freeCells(int position) {
        return Threes.ALL & ~(cellsOf(position, 0) | cellsOf(position, 1));
    }

    static int after(int position, int cell) {
        return (((position >> 1) * 10 + cell + 1) % (BOUND / 2) << 1) | (1 - turn(position));
    }

    /** For the side to move. */
    static boolean isLost(int position) {
        return Threes.hasLine(cellsOf(position, 0));
    }
}
