package dev.parlor.games.match3.rules;

import dev.parlor.engine.events.Event;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Match3Event.Fell;
import dev.parlor.games.match3.model.Match3Event.Spawned;
import dev.parlor.games.match3.model.Piece;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fills the board once. Pieces fall straight, passing over holes. A cell under ice or a chain takes a piece from
 * diagonally above, and one that nothing can reach takes a new gem from under the obstacle, so no cell stays empty.
 */
final class Gravity {
    private static final int NO_CELL = -1;

    private final Grid grid;
    private final Supply supply;
    private final int cols;
    /** By the cell on which a piece now lies, the way it came; null if it has not moved. */
    private final List<@Nullable List<Integer>> pathTo;

    private final List<List<Integer>> fallen = new ArrayList<>();
    private final List<List<Integer>> spawned = new ArrayList<>();
    private final List<Integer> spawnedColours = new ArrayList<>();
    private boolean leftFirst;

    Gravity(Grid grid, Supply supply) {
        this.grid = grid;
        this.supply = supply;
        cols = grid.cols();
        pathTo = new ArrayList<>(Collections.nCopies(grid.size(), null));
    }

    void fill(List<Event> events) {
        for (int col = 0; col < cols; col++) {
            drop(col);
        }
        for (int empty = firstEmpty(); empty != NO_CELL; empty = firstEmpty()) {
            if (!slideOne(empty)) {
                spawnDownTo(lowestEmptyUnder(empty));
            }
        }
        if (!fallen.isEmpty()) {
            events.add(new Fell(fallen));
        }
        if (!spawned.isEmpty()) {
            events.add(new Spawned(spawnedColours, spawned));
        }
    }

    /** For a board that gets no new gems: pieces fall straight, and the cells that they leave stay empty. */
    void closeGaps(List<Event> events) {
        for (int col = 0; col < cols; col++) {
            closeGaps(col);
        }
        if (!fallen.isEmpty()) {
            events.add(new Fell(fallen));
        }
    }

    boolean hasMoved(int cell) {
        return pathTo.get(cell) != null;
    }

    /** Closes the gaps of a column, and tops up the part of it that is open to the sky. */
    private void drop(int col) {
        int gap = closeGaps(col);
        if (gap != NO_CELL) {
            spawnDownTo(gap);
        }
    }

    /** Returns the lowest of the empty cells that are open to the sky. */
    private int closeGaps(int col) {
        int gap = NO_CELL;
        for (int cell = grid.size() - cols + col; cell >= 0; cell -= cols) {
            if (grid.isFixed(cell)) {
                gap = NO_CELL;
            } else if (gap == NO_CELL) {
                gap = grid.isEmpty(cell) ? cell : NO_CELL;
            } else if (grid.isMovable(cell)) {
                move(cell, gap);
                gap = above(gap);
            }
        }
        return gap;
    }

    /** Slides one piece into the highest empty cell that can take one. Left and right give by turns. */
    private boolean slideOne(int firstEmpty) {
        int side = leftFirst ? -1 : 1;
        for (int cell = Math.max(firstEmpty, cols); cell < grid.size(); cell++) {
            if (grid.isEmpty(cell) && (slideFrom(side, cell) || slideFrom(-side, cell))) {
                leftFirst = !leftFirst;
                return true;
            }
        }
        return false;
    }

    private boolean slideFrom(int side, int cell) {
        int sourceCol = cell % cols + side;
        int source = cell - cols + side;
        if (sourceCol < 0 || sourceCol >= cols || !grid.isMovable(source)) {
            return false;
        }
        move(source, cell);
        drop(cell % cols);
        drop(sourceCol);
        return true;
    }

    private void spawnDownTo(int lowest) {
        int entry = lowest;
        while (above(entry) != NO_CELL && grid.isEmpty(above(entry))) {
            entry = above(entry);
        }
        for (int cell = lowest; cell >= entry; cell = above(cell)) {
            int colour = supply.nextColour(cell % cols);
            List<Integer> path = pathFrom(entry);
            if (cell != entry) {
                path.add(cell);
            }
            grid.put(cell, Piece.gem(colour));
            pathTo.set(cell, path);
            spawned.add(path);
            spawnedColours.add(colour);
        }
    }

    private void move(int from, int to) {
        List<Integer> path = pathTo.get(from);
        if (path == null) {
            path = pathFrom(from);
            fallen.add(path);
        }
        int last = path.size() - 1;
        boolean fallsStraightOn = last > 0 && path.get(last - 1) % cols == from % cols && from % cols == to % cols;
        if (fallsStraightOn) {
            path.set(last, to);
        } else {
            path.add(to);
        }
        pathTo.set(from, null);
        pathTo.set(to, path);
        grid.swap(from, to);
    }

    private static List<Integer> pathFrom(int cell) {
        var path = new ArrayList<Integer>(2);
        path.add(cell);
        return path;
    }

    private int above(int cell) {
        int next = cell - cols;
        while (next >= 0 && grid.isHole(next)) {
            next -= cols;
        }
        return next < 0 ? NO_CELL : next;
    }

    private int firstEmpty() {
        for (int cell = 0; cell < grid.size(); cell++) {
            if (grid.isEmpty(cell)) {
                return cell;
            }
        }
        return NO_CELL;
    }

    private int lowestEmptyUnder(int top) {
        int lowest = top;
        for (int cell = top; cell < grid.size() && (grid.isEmpty(cell) || grid.isHole(cell)); cell += cols) {
            lowest = grid.isEmpty(cell) ? cell : lowest;
        }
        return lowest;
    }
}
