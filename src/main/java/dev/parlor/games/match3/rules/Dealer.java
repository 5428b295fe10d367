package dev.parlor.games.match3.rules;

import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Match3Event;
import dev.parlor.games.match3.model.Match3Event.Repainted;
import dev.parlor.games.match3.model.Match3Event.Shuffled;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Special;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;

/** Arranges gems so that the board has no run and has a move. */
public final class Dealer {
    /** An attempt on a board worth playing nearly always works, so this many fail only where none can. */
    private static final int ATTEMPTS = 500;

    private final int colours;
    private final RandomGenerator random;

    public Dealer(int colours, RandomGenerator random) {
        this.colours = colours;
        this.random = random;
    }

    /** A copy of the plan in which every gem has a colour, or nothing if the plan leaves no room for a move. */
    public Optional<Grid> deal(Grid plan) {
        return paint(
                plan,
                plan.cellsWhere(cell -> Piece.takesColour(plan.piece(cell)) && plan.colour(cell) == Piece.NO_COLOUR));
    }

    /** Puts a special on a plan, in place of a gem left to chance, so that a lesson's own gems stay as drawn. */
    public void hide(Special special, Grid plan) {
        List<Integer> open =
                plan.cellsWhere(cell -> plan.piece(cell) == Piece.gem(Piece.NO_COLOUR) && plan.isMovable(cell));
        if (!open.isEmpty()) {
            plan.makeSpecial(open.get(random.nextInt(open.size())), special);
        }
    }

    /** Up to this many plain gems that can move, picked at random. */
    List<Integer> pickPlainGems(Grid grid, int count) {
        List<Integer> plain = grid.cellsWhere(cell -> Piece.isPlain(grid.piece(cell)) && grid.isMovable(cell));
        var picked = new ArrayList<Integer>();
        while (picked.size() < count && !plain.isEmpty()) {
            picked.add(plain.remove(random.nextInt(plain.size())));
        }
        return picked;
    }

    /** Reorders the loose gems or, if no order will do, repaints them. Star stones and chained gems stay. */
    Optional<Match3Event.BoardChange> shuffle(Grid grid) {
        List<Integer> loose = grid.cellsWhere(cell -> grid.isMovable(cell) && grid.piece(cell) != Piece.STONE);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Optional<Match3Event.BoardChange> shuffled = tryReordering(grid, loose);
            if (shuffled.isPresent()) {
                return shuffled;
            }
        }
        List<Integer> coloured = loose.stream()
                .filter(cell -> Piece.takesColour(grid.piece(cell)))
                .toList();
        return paint(grid, coloured)
                .map(painted -> new Repainted(
                        coloured, coloured.stream().map(painted::colour).toList()));
    }

    private Optional<Match3Event.BoardChange> tryReordering(Grid grid, List<Integer> loose) {
        Grid trial = grid.copy();
        loose.forEach(cell -> trial.put(cell, Piece.NONE));
        var sources = new ArrayList<>(loose);
        var paths = new ArrayList<List<Integer>>();
        for (int cell : loose) {
            int pick = pick(sources.size(), index -> !Swaps.makesRun(trial, cell, grid.colour(sources.get(index))));
            if (pick < 0) {
                return Optional.empty();
            }
            int source = sources.remove(pick);
            trial.put(cell, grid.piece(source));
            if (source != cell) {
                paths.add(List.of(source, cell));
            }
        }
        return isPlayable(trial) ? Optional.of(new Shuffled(paths)) : Optional.empty();
    }

    private Optional<Grid> paint(Grid plan, List<Integer> cells) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Grid trial = plan.copy();
            cells.forEach(cell -> trial.put(cell, Piece.NONE));
            for (int cell : cells) {
                int colour = pick(colours, candidate -> !Swaps.makesRun(trial, cell, candidate));
                // Where every colour makes a run, any will do: the check below then fails the attempt.
                trial.put(cell, Piece.painted(plan.piece(cell), Math.max(0, colour)));
            }
            if (isPlayable(trial)) {
                return Optional.of(trial);
            }
        }
        return Optional.empty();
    }

    /** The first value below the bound that fits, going round from a random one; -1 if none does. */
    private int pick(int bound, IntPredicate fits) {
        int start = random.nextInt(bound);
        for (int offset = 0; offset < bound; offset++) {
            if (fits.test((start + offset) % bound)) {
                return (start + offset) % bound;
            }
        }
        return -1;
    }

    private static boolean isPlayable(Grid grid) {
        return Match.findAll(grid).isEmpty() && Swaps.lowest(grid).isPresent();
    }
}
