package dev.parlor.games.match3.rules;

import dev.parlor.games.match3.model.Boss.Attack;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Obstacle;
import dev.parlor.games.match3.model.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Picks the cells for a boss's strikes, and for what he lets fall. */
record Aim(Grid grid, RandomGenerator random) {
    private static final int CELLS_A_STRIKE = 4;
    /** With more ice and chains than this, a board might have no swap left. */
    private static final int MOST_FIXED = 12;
    /** From one colour bomb of the last stand down to the other. */
    private static final int ROWS_APART = 3;

    List<Integer> of(Attack attack) {
        int room = Math.min(
                CELLS_A_STRIKE, MOST_FIXED - grid.cellsWhere(grid::isFixed).size());
        List<Integer> open = shuffled(grid.cellsWhere(cell -> row(cell) > 0 && canHit(attack, cell)));
        List<Integer> cells = switch (attack) {
            case FLOOD ->
                open.stream().filter(cell -> row(cell) == row(open.get(0))).toList();
            case FREEZE ->
                open.stream()
                        .sorted(Comparator.comparingInt(cell -> distance(cell, open.get(0))))
                        .limit(Math.max(0, room))
                        .toList();
            case CHAIN -> open.stream().limit(Math.max(0, room)).toList();
            case LIGHTNING -> richestColumn();
        };
        return cells.stream().sorted().toList();
    }

    /** Star stones and colour bombs are beyond his reach, and so is what is frozen or chained already. */
    boolean canHit(Attack attack, int cell) {
        return attack == Attack.FLOOD
                ? !grid.isHole(cell) && grid.layers(Obstacle.JELLY, cell) == 0
                : grid.isMovable(cell) && Piece.takesColour(grid.piece(cell));
    }

    /** A plain gem about halfway down, so that a star stone in its place is a few matches from the bottom. */
    List<Integer> forStone() {
        return plainGems().stream()
                .filter(cell -> !grid.isFloor(cell))
                .sorted(Comparator.comparingInt(cell -> Math.abs(row(cell) - (grid.rows() - 1) / 2)))
                .limit(1)
                .toList();
    }

    /** The plain gems that must become colour bombs for the board to hold two, one over the other if it can be. */
    List<Integer> forColourBombs() {
        List<Integer> held = grid.cellsWhere(cell -> Piece.isColourBomb(grid.piece(cell)));
        List<Integer> plain = plainGems();
        if (held.size() >= 2 || plain.size() < 2) {
            return List.of();
        }
        int middle = (grid.rows() / 2 - 2) * grid.cols() + grid.cols() / 2;
        int first = held.isEmpty()
                ? plain.stream()
                        .min(Comparator.comparingInt(cell -> distance(cell, middle)))
                        .orElseThrow()
                : held.get(0);
        int second = plain.stream()
                .filter(cell -> cell != first)
                .min(Comparator.<Integer>comparingInt(cell -> Math.abs(col(cell) - col(first)))
                        .thenComparingInt(cell -> Math.abs(distance(cell, first) - ROWS_APART)))
                .orElseThrow();
        return held.isEmpty() ? List.of(first, second) : List.of(second);
    }

    /** The column with the most specials. */
    private List<Integer> richestColumn() {
        return shuffled(IntStream.range(0, grid.cols()).boxed().toList()).stream()
                .map(col -> grid.cellsWhere(cell -> col(cell) == col && !grid.isHole(cell)))
                .max(Comparator.comparingLong(column -> column.stream()
                        .filter(cell -> Piece.isSpecial(grid.piece(cell)) && canHit(Attack.LIGHTNING, cell))
                        .count()))
                .orElseThrow();
    }

    private List<Integer> plainGems() {
        return shuffled(grid.cellsWhere(cell -> Piece.isPlain(grid.piece(cell)) && grid.isMovable(cell)));
    }

    private List<Integer> shuffled(List<Integer> values) {
        var left = new ArrayList<>(values);
        var picked = new ArrayList<Integer>();
        while (!left.isEmpty()) {
            picked.add(left.remove(random.nextInt(left.size())));
        }
        return picked;
    }

    private int distance(int one, int other) {
        return Math.abs(row(one) - row(other)) + Math.abs(col(one) - col(other));
    }

    private int row(int cell) {
        return cell / grid.cols();
    }

    private int col(int cell) {
        return cell % grid.cols();
    }
}
