package dev.parlor.games.sliding;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A position that can be solved. Immutable. Cells are numbered from 0, row by row, and tile n belongs in cell n - 1. */
public final class Tiles implements Checked {
    public static final int BLANK = 0;
    public static final int MIN_SIDE = 2;
    public static final int MAX_SIDE = 10;

    private final int cols;
    private final byte[] tiles;
    private final int blank;

    private Tiles(int cols, byte[] tiles, int blank) {
        this.cols = cols;
        this.tiles = tiles;
        this.blank = blank;
    }

    /** For numbers that are known to be sound; throws if they are not. */
    public static Tiles of(int rows, int cols, List<Integer> numbers) {
        Checked checked = check(rows, cols, numbers);
        if (checked instanceof Flaw flaw) {
            throw new IllegalArgumentException(flaw.message());
        }
        return (Tiles) checked;
    }

    public static Checked check(int rows, int cols, List<Integer> numbers) {
        Optional<Flaw> flaw = flawInSize(rows, cols).or(() -> flawInSet(rows * cols, numbers));
        if (flaw.isPresent()) {
            return flaw.get();
        }
        var tiles = new byte[numbers.size()];
        for (int cell = 0; cell < tiles.length; cell++) {
            tiles[cell] = numbers.get(cell).byteValue();
        }
        var position = new Tiles(cols, tiles, numbers.indexOf(BLANK));
        if (position.isSolvable()) {
            return position;
        }
        // With two even sides, the goal with the blank first is among the positions that cannot be reached.
        return (rows % 2 == 0 && cols % 2 == 0 ? Flaw.Kind.BLANK_FIRST : Flaw.Kind.UNSOLVABLE).with();
    }

    static Optional<Flaw> flawInSize(int rows, int cols) {
        boolean fits = Math.min(rows, cols) >= MIN_SIDE && Math.max(rows, cols) <= MAX_SIDE;
        return fits ? Optional.empty() : Optional.of(Flaw.Kind.BAD_SIZE.with(rows, cols));
    }

    private static Optional<Flaw> flawInSet(int cells, List<Integer> numbers) {
        var seen = new boolean[cells];
        for (int tile : numbers) {
            if (tile < 0 || tile >= cells) {
                return Optional.of(Flaw.Kind.NO_SUCH_TILE.with(tile, cells - 1));
            }
            if (seen[tile]) {
                return Optional.of(
                        tile == BLANK ? Flaw.Kind.DUPLICATE_BLANK.with() : Flaw.Kind.DUPLICATE_TILE.with(tile));
            }
            seen[tile] = true;
        }
        return IntStream.range(0, cells)
                .filter(tile -> !seen[tile])
                .mapToObj(tile -> tile == BLANK ? Flaw.Kind.MISSING_BLANK.with() : Flaw.Kind.MISSING_TILE.with(tile))
                .findFirst();
    }

    /** Sideways moves keep the tiles' order; a vertical one takes the blank a row on and a tile past cols - 1 others. */
    private boolean isSolvable() {
        int inversions = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            for (int later = cell + 1; later < tiles.length; later++) {
                if (tiles[later] != BLANK && tiles[later] < tiles[cell]) {
                    inversions++;
                }
            }
        }
        int rowsBelowBlank = rows() - 1 - blank / cols;
        return (inversions + rowsBelowBlank * (cols - 1)) % 2 == 0;
    }

    public int rows() {
        return tiles.length / cols;
    }

    public int cols() {
        return cols;
    }

    public int cells() {
        return tiles.length;
    }

    /** The cell that holds no tile. */
    public int blank() {
        return blank;
    }

    public int at(int cell) {
        return tiles[cell];
    }

    public List<Integer> numbers() {
        return IntStream.range(0, tiles.length).mapToObj(this::at).toList();
    }

    public boolean isSolved() {
        for (int cell = 0; cell < tiles.length - 1; cell++) {
            if (tiles[cell] != cell + 1) {
                return false;
            }
        }
        return true;
    }

    int countAtHome() {
        return (int) IntStream.range(0, tiles.length)
                .filter(cell -> tiles[cell] == cell + 1)
                .count();
    }

    /** The distances of all tiles from their homes, added up. */
    int cellsFromHome() {
        int sum = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            sum += cell == blank ? 0 : distance(cell, tiles[cell] - 1);
        }
        return sum;
    }

    /** The rows plus the columns between two cells. */
    public int distance(int cell, int other) {
        return Math.abs(cell / cols - other / cols) + Math.abs(cell % cols - other % cols);
    }

    /** The cells that share a side with this one. */
    public int[] neighbours(int cell) {
        return IntStream.of(cell - cols, cell - 1, cell + 1, cell + cols)
                .filter(other -> other >= 0 && other < tiles.length && distance(cell, other) == 1)
                .toArray();
    }

    /** Whether the cell holds a tile in the blank's row or column. */
    public boolean canSlide(int cell) {
        boolean holdsTile = cell >= 0 && cell < tiles.length && cell != blank;
        return holdsTile && (cell / cols == blank / cols || cell % cols == blank % cols);
    }

    /** Moves the cell's tile, and all between it and the blank, one cell towards the blank. */
    public Tiles slide(int cell) {
        if (!canSlide(cell)) {
            throw new IllegalArgumentException("cell " + cell + " cannot slide in " + this);
        }
        int step = (cell - blank) / distance(cell, blank);
        byte[] next = tiles.clone();
        for (int gap = blank; gap != cell; gap += step) {
            next[gap] = next[gap + step];
        }
        next[cell] = BLANK;
        return new Tiles(cols, next, cell);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Tiles that && cols == that.cols && Arrays.equals(tiles, that.tiles);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(tiles) + cols;
    }

    /** As in {@code 1 2 / 3 0}. */
    @Override
    public String toString() {
        return IntStream.range(0, tiles.length)
                .mapToObj(cell -> (cell > 0 && cell % cols == 0 ? "/ " : "") + tiles[cell])
                .collect(Collectors.joining(" "));
    }
}
