package dev.parlor.games.match3;

import dev.parlor.engine.events.Event;
import dev.parlor.games.match3.model.Boss;
import dev.parlor.games.match3.model.Companion;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Layout;
import dev.parlor.games.match3.model.Match3Event.Chipped;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.SpecialMade;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Special;
import dev.parlor.games.match3.rules.Cascade;
import dev.parlor.games.match3.rules.Swaps;
import dev.parlor.games.match3.rules.Tally;
import dev.parlor.games.match3.rules.Wounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Plays for the goals, one swap ahead. It is given the view alone, and weighs only what a swap clears before anything
 * falls, so it knows no more of the gems to come than a player does.
 */
final class Bot {
    // Worths, where a gem that no goal asks for is 1.
    private static final double GOAL_UNIT = 6;
    private static final double GOAL_POINT = 0.1;
    private static final double BOSS_HEALTH = 1;
    private static final double PARRY = 5;
    private static final double PAIR_STEP = 100;
    private static final double LAYER = 3;
    private static final double STONE_STEP = 8;
    private static final double SPECIAL = 12;
    private static final double COLOUR_BOMB = 28;
    private static final double ROW_LOWER = 0.15;

    private final RandomGenerator whim;

    Bot(long seed) {
        whim = new SplittableRandom(seed);
    }

    Move choose(View view) {
        Grid grid = new Layout(
                        view.rows(),
                        view.cols(),
                        view.gems(),
                        view.specials(),
                        view.stones(),
                        view.holes(),
                        view.obstacles())
                .toGrid();
        Move best = view.hint().orElseThrow();
        double bestWorth = Double.NEGATIVE_INFINITY;
        for (Move move : Swaps.all(grid)) {
            double worth = worth(move, grid.copy(), view) + whim.nextDouble();
            if (worth > bestWorth) {
                best = move;
                bestWorth = worth;
            }
        }
        return best;
    }

    private static double worth(Move move, Grid grid, View view) {
        var tally = new Tally(view.goals(), view.done(), view.score(), Wounds.of(view.boss(), view.threat()));
        var events = new ArrayList<Event>();
        boolean wideBombs = view.companion().equals(Optional.of(Companion.BADGER));
        new Cascade(grid, wideBombs, tally, events).swap(move.from(), move.to());
        if (tally.goalsMet()) {
            return Double.MAX_VALUE;
        }
        int row = move.from() / grid.cols();
        double worth = ROW_LOWER * row;
        for (int goal = 0; goal < view.goals().size(); goal++) {
            double unit = switch (view.goals().get(goal).kind()) {
                case SCORE -> GOAL_POINT;
                case BOSS -> BOSS_HEALTH;
                default -> GOAL_UNIT;
            };
            worth += unit * (tally.done(goal) - view.done().get(goal));
        }
        for (Event event : events) {
            if (event instanceof Cleared cleared) {
                worth += cleared.cells().size() + PARRY * parries(cleared, view);
            } else if (event instanceof Chipped chipped) {
                worth += LAYER * chipped.cells().size();
            } else if (event instanceof SpecialMade made) {
                worth += made.special() == Special.COLOUR_BOMB ? COLOUR_BOMB : SPECIAL;
            }
        }
        if (view.cornered().isPresent()) {
            return worth - PAIR_STEP * stepsBetweenColourBombs(grid);
        }
        return view.stones().isEmpty() ? worth : worth - STONE_STEP * cellsUnderStones(grid);
    }

    private static long parries(Cleared cleared, View view) {
        return view.threat().filter(threat -> view.boss().orElseThrow().id() == Boss.Power.FROST).stream()
                .flatMap(threat -> threat.cells().stream())
                .filter(cleared.cells()::contains)
                .count();
    }

    /** Of the nearest two, once they have fallen. */
    private static int stepsBetweenColourBombs(Grid grid) {
        List<Integer> bombs = grid.cellsWhere(cell -> Piece.isColourBomb(grid.piece(cell)));
        int cols = grid.cols();
        int nearest = grid.rows();
        for (int one : bombs) {
            for (int other : bombs.subList(0, bombs.indexOf(one))) {
                nearest = Math.min(
                        nearest,
                        Math.abs(landingRow(grid, one) - landingRow(grid, other))
                                + Math.abs(one % cols - other % cols));
            }
        }
        return nearest;
    }

    private static int landingRow(Grid grid, int cell) {
        int row = cell / grid.cols();
        for (int below = cell + grid.cols(); below < grid.size() && !grid.isFixed(below); below += grid.cols()) {
            row += grid.isEmpty(below) ? 1 : 0;
        }
        return row;
    }

    private static int cellsUnderStones(Grid grid) {
        int count = 0;
        for (int stone : grid.cellsWhere(cell -> grid.piece(cell) == Piece.STONE)) {
            for (int cell = stone + grid.cols(); cell < grid.size(); cell += grid.cols()) {
                count += grid.isEmpty(cell) || grid.isHole(cell) ? 0 : 1;
            }
        }
        return count;
    }
}
