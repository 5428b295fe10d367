package dev.parlor.games.match3.rules;

import dev.parlor.engine.events.Event;
import dev.parlor.games.match3.model.Blast;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Match3Event.Transformed;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Special;
import dev.parlor.games.match3.model.SpecialAt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What two pieces do by being swapped with each other, run or no run. */
final class Combos {
    private Combos() {}

    static boolean combine(int one, int other) {
        if (Piece.isColourBomb(one) || Piece.isColourBomb(other)) {
            return one != Piece.STONE && other != Piece.STONE;
        }
        return Piece.isSpecial(one) && Piece.isSpecial(other);
    }

    /** Fires the pair, which has changed places already. The effect centres on the cell that the player moved to. */
    static void fire(Grid grid, int from, int to, Blasts blasts, List<Event> events) {
        Special moved = Piece.specialOf(grid.piece(to));
        Special met = Piece.specialOf(grid.piece(from));
        if (moved == Special.COLOUR_BOMB && met != Special.COLOUR_BOMB) {
            fireAtColourOf(from, to, grid, blasts, events);
        } else if (met == Special.COLOUR_BOMB && moved != Special.COLOUR_BOMB) {
            fireAtColourOf(to, from, grid, blasts, events);
        } else {
            blasts.useUp(from);
            blasts.useUp(to);
            blasts.fire(to, blastOf(moved, met), 0);
        }
    }

    private static Blast blastOf(@Nullable Special one, @Nullable Special other) {
        if (one == Special.COLOUR_BOMB) {
            return Blast.BOARD;
        }
        if (one == Special.BOMB && other == Special.BOMB) {
            return Blast.BIG_BOMB;
        }
        return one == Special.BOMB || other == Special.BOMB ? Blast.TRIPLE_CROSS : Blast.CROSS;
    }

    private static void fireAtColourOf(int partner, int colourBomb, Grid grid, Blasts blasts, List<Event> events) {
        int colour = grid.colour(partner);
        Special special = Piece.specialOf(grid.piece(partner));
        if (special != null) {
            List<Integer> cells =
                    grid.cellsWhere(cell -> grid.piece(cell) == Piece.gem(colour) && grid.isMovable(cell));
            transform(cells, special == Special.BOMB, grid, events);
        }
        blasts.useUp(colourBomb);
        blasts.fireAtColour(colourBomb, colour, 0);
    }

    /** Turns gems into bombs, or else into line blasters that face across and down by turns. */
    static void transform(List<Integer> cells, boolean intoBombs, Grid grid, List<Event> events) {
        var specials = new ArrayList<SpecialAt>();
        for (int cell : cells) {
            Special blaster = specials.size() % 2 == 0 ? Special.ROW_BLASTER : Special.COLUMN_BLASTER;
            Special special = intoBombs ? Special.BOMB : blaster;
            specials.add(new SpecialAt(cell, special));
            grid.makeSpecial(cell, special);
        }
        if (!specials.isEmpty()) {
            events.add(new Transformed(specials));
        }
    }
}
