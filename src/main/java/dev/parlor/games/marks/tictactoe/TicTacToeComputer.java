package dev.parlor.games.marks.tictactoe;

import dev.parlor.games.marks.SolvedComputer;
import dev.parlor.games.marks.Threes;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/** Easy often overlooks a line, medium sees one move ahead and can be forked, and hard is perfect. */
final class TicTacToeComputer extends SolvedComputer<Grid> {
    private static final List<Integer> HOUSE_RATINGS = List.of(1360, 1460, 1480, 1550, 1560, 1590);
    private static final List<Integer> HOUSE_SIGHTS = List.of(2, 2, 3, 4, 5, 9);
    private static final double EASY_SEES_WIN = 0.5;
    private static final double EASY_SEES_THREAT = 0.2;
    private static final double MEDIUM_PLAYS_BEST = 0.5;

    private final PerfectPlay perfect;

    TicTacToeComputer(PerfectPlay perfect) {
        super(HOUSE_RATINGS, HOUSE_SIGHTS);
        this.perfect = perfect;
    }

    @Override
    protected int forecast(Grid grid, int cell) {
        return perfect.forecast(grid, cell);
    }

    @Override
    protected int pick(Grid grid, Level level, RandomGenerator random, BooleanSupplier timeIsUp) {
        int wins = Threes.completing(grid.of(grid.turn())) & grid.free();
        int blocks = Threes.completing(grid.of(1 - grid.turn())) & grid.free();
        int choices = switch (level) {
            case EASY -> {
                if (wins != 0 && random.nextDouble() < EASY_SEES_WIN) {
                    yield wins;
                }
                yield blocks != 0 && random.nextDouble() < EASY_SEES_THREAT ? blocks : grid.free();
            }
            case MEDIUM -> {
                if ((wins | blocks) != 0) {
                    yield wins != 0 ? wins : blocks;
                }
                yield random.nextDouble() < MEDIUM_PLAYS_BEST ? perfect.bestCells(grid) : grid.free();
            }
            case HARD, EXPERT -> {
                // Against a fork every move loses as soon, but only a block looks like playing on.
                int best = perfect.bestCells(grid);
                yield wins == 0 && blocks != 0 ? best & blocks : best;
            }
        };
        return Threes.anyOf(choices, random);
    }
}
