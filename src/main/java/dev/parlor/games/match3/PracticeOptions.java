package dev.parlor.games.match3;

import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.SpecialAt;
import dev.parlor.games.match3.rules.Match;
import java.util.List;
import java.util.Optional;

/** A position of the player's choice. A gem may be null under a colour bomb. */
record PracticeOptions(int rows, int cols, List<Optional<Integer>> gems, Optional<List<SpecialAt>> specials) {
    /** The board, or an {@link IllegalArgumentException} that says what is wrong with the position. */
    Grid toGrid() {
        if (Math.min(rows, cols) < Grid.MIN_SIDE || Math.max(rows, cols) > Grid.MAX_SIDE) {
            throw new IllegalArgumentException("rows and cols must be " + Grid.MIN_SIDE + " to " + Grid.MAX_SIDE);
        }
        var grid = new Grid(rows, cols);
        if (gems.size() != grid.size()) {
            throw new IllegalArgumentException(
                    "gems must have rows x cols = " + grid.size() + " entries, not " + gems.size());
        }
        for (int cell = 0; cell < grid.size(); cell++) {
            Optional<Integer> colour = gems.get(cell);
            if (colour.isPresent() && (colour.get() < 0 || colour.get() >= Piece.MAX_COLOURS)) {
                throw notAColour(cell);
            }
            grid.put(cell, Piece.gem(colour.orElse(Piece.NO_COLOUR)));
        }
        for (SpecialAt at : specials.orElse(List.of())) {
            if (!grid.contains(at.cell()) || Piece.isSpecial(grid.piece(at.cell()))) {
                throw new IllegalArgumentException("specials has cell " + at.cell() + " twice, or off the board");
            }
            grid.makeSpecial(at.cell(), at.special());
        }
        List<Integer> blank = grid.cellsWhere(
                cell -> Piece.takesColour(grid.piece(cell)) && gems.get(cell).isEmpty());
        if (!blank.isEmpty()) {
            throw notAColour(blank.get(0));
        }
        List<Match> runs = Match.findAll(grid);
        if (!runs.isEmpty()) {
            throw new IllegalArgumentException(
                    "gems already holds a run, on cells " + runs.get(0).cells());
        }
        return grid;
    }

    int coloursUsed() {
        return gems.stream()
                .flatMap(Optional::stream)
                .mapToInt(colour -> colour + 1)
                .max()
                .orElse(0);
    }

    private static IllegalArgumentException notAColour(int cell) {
        return new IllegalArgumentException("gems[" + cell + "] must be a colour from 0 to " + (Piece.MAX_COLOURS - 1));
    }
}
