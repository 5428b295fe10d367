package dev.parlor.games.match3.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole board, as it is stored and sent. A gem is null where a cell has no colour. */
public record Layout(
        int rows,
        int cols,
        List<@Nullable Integer> gems,
        List<SpecialAt> specials,
        List<Integer> stones,
        List<Integer> holes,
        List<Cover> obstacles) {

    public record Cover(int cell, Obstacle obstacle, int layers) {}

    public static Layout of(Grid grid) {
        var gems = new ArrayList<@Nullable Integer>(grid.size());
        var specials = new ArrayList<SpecialAt>();
        var obstacles = new ArrayList<Cover>();
        Obstacle[] kinds = Obstacle.values();
        for (int cell = 0; cell < grid.size(); cell++) {
            gems.add(grid.colour(cell) == Piece.NO_COLOUR ? null : grid.colour(cell));
            Special special = Piece.specialOf(grid.piece(cell));
            if (special != null) {
                specials.add(new SpecialAt(cell, special));
            }
            for (Obstacle obstacle : kinds) {
                if (grid.layers(obstacle, cell) > 0) {
                    obstacles.add(new Cover(cell, obstacle, grid.layers(obstacle, cell)));
                }
            }
        }
        List<Integer> stones = grid.cellsWhere(cell -> grid.piece(cell) == Piece.STONE);
        return new Layout(grid.rows(), grid.cols(), gems, specials, stones, grid.cellsWhere(grid::isHole), obstacles);
    }

    public Grid toGrid() {
        var grid = new Grid(rows, cols);
        for (int cell = 0; cell < grid.size(); cell++) {
            Integer colour = gems.get(cell);
            if (colour != null) {
                grid.put(cell, Piece.gem(colour));
            }
        }
        specials.forEach(at -> grid.makeSpecial(at.cell(), at.special()));
        stones.forEach(cell -> grid.put(cell, Piece.STONE));
        holes.forEach(grid::makeHole);
        obstacles.forEach(cover -> grid.setLayers(cover.obstacle(), cover.cell(), cover.layers()));
        return grid;
    }
}
