package dev.parlor.games.match3.rules;

import dev.parlor.engine.events.Event;
import dev.parlor.games.match3.model.BoardChanges;
import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Match3Event.Chipped;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.SpecialMade;
import dev.parlor.games.match3.model.Obstacle;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Special;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** One round of clearing: the runs, the blasts that they set off, the layers that both take, and the specials earned. */
public final class Cascade {
    private static final int POINTS_A_GEM = 10;
    private static final int POINTS_A_LAYER = 20;

    private final Grid grid;
    private final Tally tally;
    private final List<Event> events;
    private final Blasts blasts;

    public Cascade(Grid grid, boolean wideBombs, Tally tally, List<Event> events) {
        this.grid = grid;
        this.tally = tally;
        this.events = events;
        blasts = new Blasts(grid, wideBombs, events);
    }

    /** Makes a legal swap, and clears what it brings about before anything falls. */
    public void swap(int from, int to) {
        grid.swap(from, to);
        if (Piece.isColourBomb(grid.piece(from)) && Piece.isColourBomb(grid.piece(to))) {
            tally.breakGuard();
        }
        if (Combos.combine(grid.piece(from), grid.piece(to))) {
            Combos.fire(grid, from, to, blasts, events);
        }
        clear(Match.findAll(grid), 1, cell -> cell == from || cell == to);
    }

    /** Hits cells from outside the game of runs, as the hammer and the finale do. */
    void strike(List<Integer> cells) {
        cells.forEach(cell -> blasts.strike(cell, 0));
        clear(List.of(), 1, cell -> false);
    }

    void clear(List<Match> matches, int number, IntPredicate justMoved) {
        var made = new ArrayList<SpecialMade>();
        for (Match match : matches) {
            for (int cell : match.cells()) {
                blasts.strike(cell, 0);
                strikeIceBeside(cell);
            }
            reward(match, justMoved).ifPresent(made::add);
        }
        blasts.spread();
        tally.count(Goal.Kind.GEMS, takeHits(number) - made.size());
        for (SpecialMade special : made) {
            BoardChanges.apply(special, grid);
            events.add(special);
        }
        tally.report(events);
    }

    private void strikeIceBeside(int cell) {
        int cols = grid.cols();
        strikeIce(cell - cols);
        strikeIce(cell + cols);
        if (cell % cols > 0) {
            strikeIce(cell - 1);
        }
        if (cell % cols < cols - 1) {
            strikeIce(cell + 1);
        }
    }

    private void strikeIce(int cell) {
        if (grid.contains(cell) && grid.layers(Obstacle.ICE, cell) > 0) {
            blasts.strike(cell, 0);
        }
    }

    /** The special goes on the cell that moved, or the middle one of several. A chained gem keeps its cell. */
    private Optional<SpecialMade> reward(Match match, IntPredicate justMoved) {
        Special special = match.reward();
        if (special == null) {
            return Optional.empty();
        }
        List<Integer> free = match.cells().stream().filter(grid::isMovable).toList();
        List<Integer> moved = free.stream().filter(justMoved::test).toList();
        List<Integer> places = moved.isEmpty() ? free : moved;
        Optional<Integer> colour = special == Special.COLOUR_BOMB ? Optional.empty() : Optional.of(match.colour());
        return places.isEmpty()
                ? Optional.empty()
                : Optional.of(new SpecialMade(places.get(places.size() / 2), special, colour, free));
    }

    /** Ice or a chain takes the whole hit. Otherwise the gem goes, and a layer of the jelly under it. Returns how many gems went. */
    private int takeHits(int number) {
        var cleared = new ArrayList<Integer>();
        var ice = new ArrayList<Integer>();
        var chains = new ArrayList<Integer>();
        var jelly = new ArrayList<Integer>();
        for (int cell = 0; cell < grid.size(); cell++) {
            if (!blasts.isHit(cell)) {
                continue;
            }
            if (grid.isFixed(cell)) {
                (grid.layers(Obstacle.ICE, cell) > 0 ? ice : chains).add(cell);
                continue;
            }
            if (grid.layers(Obstacle.JELLY, cell) > 0) {
                jelly.add(cell);
            }
            if (grid.piece(cell) != Piece.STONE && grid.piece(cell) != Piece.NONE) {
                tally.collect(grid.colour(cell));
                grid.put(cell, Piece.NONE);
                cleared.add(cell);
            }
        }
        events.add(new Cleared(cleared, number, tally.award(POINTS_A_GEM * cleared.size() * number)));
        chip(Obstacle.ICE, ice);
        chip(Obstacle.CHAIN, chains);
        chip(Obstacle.JELLY, jelly);
        return cleared.size();
    }

    private void chip(Obstacle obstacle, List<Integer> cells) {
        if (cells.isEmpty()) {
            return;
        }
        var layers = new ArrayList<Integer>(cells.size());
        for (int cell : cells) {
            int left = grid.layers(obstacle, cell) - 1;
            grid.setLayers(obstacle, cell, left);
            layers.add(left);
        }
        tally.count(Goal.Kind.clearing(obstacle), cells.size());
        events.add(new Chipped(obstacle, cells, layers, tally.award(POINTS_A_LAYER * cells.size())));
    }
}
