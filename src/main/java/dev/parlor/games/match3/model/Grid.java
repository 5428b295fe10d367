package dev.parlor.games.match3.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** A board, with cells numbered row by row. It is mutable for speed: whoever keeps one hands out only copies. */
public final class Grid {
    public static final int MIN_SIDE = 3;
    public static final int MAX_SIDE = 16;

    // A cell is a piece in the low byte, two bits of layers for each obstacle, and a hole bit.
    private static final int PIECE = 0xff;
    private static final int ICE_SHIFT = 8;
    private static final int CHAIN_SHIFT = 10;
    private static final int JELLY_SHIFT = 12;
    private static final int LAYERS = 3;
    private static final int HOLE = 1 << 14;
    private static final int FIXED = (LAYERS << ICE_SHIFT) | (LAYERS << CHAIN_SHIFT);

    private final int rows;
    private final int cols;
    private final int[] cells;

    public Grid(int rows, int cols) {
        this(rows, cols, new int[rows * cols]);
    }

    private Grid(int rows, int cols, int[] cells) {
        this.rows = rows;
        this.cols = cols;
        this.cells = cells;
    }

    public Grid copy() {
        return new Grid(rows, cols, cells.clone());
    }

    public int rows() {
        return rows;
    }

    public int cols() {
        return cols;
    }

    public int size() {
        return cells.length;
    }

    public boolean contains(int cell) {
        return cell >= 0 && cell < cells.length;
    }

    public int piece(int cell) {
        return cells[cell] & PIECE;
    }

    public int colour(int cell) {
        return Piece.colourOf(cells[cell]);
    }

    public void put(int cell, int piece) {
        cells[cell] = (cells[cell] & ~PIECE) | piece;
    }

    public void swap(int from, int to) {
        int moved = piece(from);
        put(from, piece(to));
        put(to, moved);
    }

    public void makeSpecial(int cell, Special special) {
        put(cell, Piece.special(special, colour(cell)));
    }

    public int layers(Obstacle obstacle, int cell) {
        return (cells[cell] >> shift(obstacle)) & LAYERS;
    }

    public void setLayers(Obstacle obstacle, int cell, int layers) {
        cells[cell] = (cells[cell] & ~(LAYERS << shift(obstacle))) | (layers << shift(obstacle));
    }

    public boolean isHole(int cell) {
        return (cells[cell] & HOLE) != 0;
    }

    public void makeHole(int cell) {
        cells[cell] = HOLE;
    }

    /** Ice, or a chained gem: nothing falls through it. */
    public boolean isFixed(int cell) {
        return (cells[cell] & FIXED) != 0;
    }

    /** Waits for a gem. */
    public boolean isEmpty(int cell) {
        return (cells[cell] & (PIECE | FIXED | HOLE)) == 0;
    }

    public boolean isMovable(int cell) {
        return piece(cell) != Piece.NONE && !isFixed(cell);
    }

    /** Whether no cell of the board lies below this one. Star stones leave from here. */
    public boolean isFloor(int cell) {
        for (int below = cell + cols; below < cells.length; below += cols) {
            if (!isHole(below)) {
                return false;
            }
        }
        return true;
    }

    public List<Integer> cellsWhere(IntPredicate test) {
        var found = new ArrayList<Integer>();
        for (int cell = 0; cell < cells.length; cell++) {
            if (test.test(cell)) {
                found.add(cell);
            }
        }
        return found;
    }

    private static int shift(Obstacle obstacle) {
        return switch (obstacle) {
            case ICE -> ICE_SHIFT;
            case CHAIN -> CHAIN_SHIFT;
            case JELLY -> JELLY_SHIFT;
        };
    }
}
