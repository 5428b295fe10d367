package dev.parlor.games.match3.rules;

import dev.parlor.engine.events.Event;
import dev.parlor.games.match3.model.Blast;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Match3Event.Fired;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Special;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The cells that one cascade hits, which grow as specials set each other off. It leaves the board as it is. */
final class Blasts {
    private record Fuse(int cell, Special special, int wave) {}

    private final Grid grid;
    private final boolean wideBombs;
    private final List<Event> events;
    private final boolean[] hit;
    private final List<Fuse> lit = new ArrayList<>();

    Blasts(Grid grid, boolean wideBombs, List<Event> events) {
        this.grid = grid;
        this.wideBombs = wideBombs;
        this.events = events;
        hit = new boolean[grid.size()];
    }

    boolean isHit(int cell) {
        return hit[cell];
    }

    /** Hits a cell. A special on it goes off in the given wave, unless a chain shields it. */
    void strike(int cell, int wave) {
        if (!hit[cell] && !grid.isHole(cell)) {
            hit[cell] = true;
            Special special = Piece.specialOf(grid.piece(cell));
            if (special != null && !grid.isFixed(cell)) {
                lit.add(new Fuse(cell, special, wave));
            }
        }
    }

    /** Hits a special without setting it off, because it went into a combination. */
    void useUp(int cell) {
        hit[cell] = true;
    }

    /** Sets off every special that was hit, and those that they hit in turn. */
    void spread() {
        for (int next = 0; next < lit.size(); next++) {
            Fuse fuse = lit.get(next);
            switch (fuse.special()) {
                case ROW_BLASTER -> fire(fuse.cell(), Blast.ROW, fuse.wave());
                case COLUMN_BLASTER -> fire(fuse.cell(), Blast.COLUMN, fuse.wave());
                case BOMB -> fire(fuse.cell(), wideBombs ? Blast.WIDE_BOMB : Blast.BOMB, fuse.wave());
                case COLOUR_BOMB -> fireAtColour(fuse.cell(), commonestColour(), fuse.wave());
            }
        }
    }

    void fire(int centre, Blast blast, int wave) {
        events.add(new Fired(centre, blast, wave, Optional.empty()));
        int cols = grid.cols();
        int centreRow = centre / cols;
        int centreCol = centre % cols;
        for (int row = 0; row < grid.rows(); row++) {
            for (int col = 0; col < cols; col++) {
                if (reaches(blast, Math.abs(row - centreRow), Math.abs(col - centreCol))) {
                    strike(row * cols + col, wave + 1);
                }
            }
        }
    }

    void fireAtColour(int centre, int colour, int wave) {
        List<Integer> targets = grid.cellsWhere(cell -> grid.colour(cell) == colour);
        events.add(new Fired(centre, Blast.COLOUR, wave, Optional.of(targets)));
        targets.forEach(cell -> strike(cell, wave + 1));
    }

    private static boolean reaches(Blast blast, int rowsAway, int colsAway) {
        return switch (blast) {
            case ROW -> rowsAway == 0;
            case COLUMN -> colsAway == 0;
            case BOMB -> rowsAway <= 1 && colsAway <= 1;
            case WIDE_BOMB -> rowsAway + colsAway <= 2;
            case CROSS -> rowsAway == 0 || colsAway == 0;
            case TRIPLE_CROSS -> rowsAway <= 1 || colsAway <= 1;
            case BIG_BOMB -> rowsAway <= 2 && colsAway <= 2;
            case BOARD -> true;
            case COLOUR -> throw new IllegalArgumentException("a colour blast has targets, not a shape");
        };
    }

    /** Among the gems not yet hit, so that two colour bombs take two colours. */
    private int commonestColour() {
        var counts = new int[Piece.MAX_COLOURS];
        int commonest = 0;
        for (int cell = 0; cell < grid.size(); cell++) {
            int colour = grid.colour(cell);
            if (colour != Piece.NO_COLOUR && !hit[cell]) {
                counts[colour]++;
                if (counts[colour] > counts[commonest]) {
                    commonest = colour;
                }
            }
        }
        return commonest;
    }
}
