package dev.parlor.games.match3.adventure;

import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Obstacle;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Special;
import java.util.List;

/** Reads a board drawn as rows of text, with a word for each cell. {@code docs/games/match3-levels.md} has the key. */
public final class Drawing {
    private Drawing() {}

    /** The board, or an {@link IllegalArgumentException} that names the row and the cell at fault. */
    public static Grid read(List<String> rows) {
        checkSide(rows.size(), "board", "rows");
        int cols = words(rows.get(0)).length;
        checkSide(cols, "board[0]", "cells");
        var grid = new Grid(rows.size(), cols);
        for (int row = 0; row < rows.size(); row++) {
            String[] words = words(rows.get(row));
            if (words.length != cols) {
                throw new IllegalArgumentException(
                        "board[" + row + "] must have " + cols + " cells, like the first row");
            }
            for (int col = 0; col < cols; col++) {
                if (!draw(words[col], grid, row * cols + col)) {
                    throw new IllegalArgumentException(
                            "board[" + row + "] has \"" + words[col] + "\", which is no cell");
                }
            }
        }
        return grid;
    }

    private static String[] words(String row) {
        return row.strip().split(" +", -1);
    }

    private static void checkSide(int length, String field, String unit) {
        if (length < Grid.MIN_SIDE || length > Grid.MAX_SIDE) {
            throw new IllegalArgumentException(
                    field + " must have " + Grid.MIN_SIDE + " to " + Grid.MAX_SIDE + " " + unit);
        }
    }

    private static boolean draw(String word, Grid grid, int cell) {
        char base = word.charAt(0);
        switch (base) {
            case '#' -> grid.makeHole(cell);
            case '_' -> grid.put(cell, Piece.NONE);
            case '*' -> grid.put(cell, Piece.STONE);
            case '@' -> grid.makeSpecial(cell, Special.COLOUR_BOMB);
            case '.' -> grid.put(cell, Piece.gem(Piece.NO_COLOUR));
            case '1', '2', '3' -> grid.setLayers(Obstacle.ICE, cell, base - '0');
            case 'a', 'b', 'c', 'd', 'e', 'f', 'g' -> grid.put(cell, Piece.gem(base - 'a'));
            default -> {
                return false;
            }
        }
        return word.chars().skip(1).allMatch(mark -> mark(mark, grid, cell));
    }

    private static boolean mark(int mark, Grid grid, int cell) {
        return switch (mark) {
            case '-' -> empower(Special.ROW_BLASTER, grid, cell);
            case '|' -> empower(Special.COLUMN_BLASTER, grid, cell);
            case 'o' -> empower(Special.BOMB, grid, cell);
            case '+' -> Piece.takesColour(grid.piece(cell)) && addLayer(Obstacle.CHAIN, grid, cell);
            case '~' -> !grid.isHole(cell) && addLayer(Obstacle.JELLY, grid, cell);
            default -> false;
        };
    }

    private static boolean empower(Special special, Grid grid, int cell) {
        if (!Piece.isPlain(grid.piece(cell))) {
            return false;
        }
        grid.makeSpecial(cell, special);
        return true;
    }

    private static boolean addLayer(Obstacle obstacle, Grid grid, int cell) {
        int layers = grid.layers(obstacle, cell);
        if (layers == Obstacle.MAX_LAYERS) {
            return false;
        }
        grid.setLayers(obstacle, cell, layers + 1);
        return true;
    }
}
