package dev.parlor.games.marks.gomoku;

import dev.parlor.games.marks.Effort;
import dev.parlor.games.marks.MarkComputer;
import dev.parlor.games.slingshot.level.Level;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/** Easy goes by the look of a point, medium weighs the answer to it, and hard searches deep and for forced wins. */
final class GomokuComputer extends MarkComputer<Stones> {
    private static final int CENTRE = Stones.CELLS / 2;
    private static final double EASY_WATCHES_ENEMY = 0.55;
    private static final int EASY_WHIM = 20;
    private static final int MEDIUM_DEPTH = 2;
    private static final int HARD_DEPTH = 12;
    private static final int MOST_FOURS = 12;
    private static final int MOST_THREATS = 7;
    private static final int FOURS_AT_LEAVES = 4;

    // In stones tried.
    private static final int MEDIUM_WORK = 2_000;
    private static final int FOURS_WORK = 5_000;
    private static final int THREATS_WORK = 25_000;
    private static final int HARD_WORK = 120_000;

    @Override
    protected int pick(Stones stones, Level level, RandomGenerator random, BooleanSupplier timeIsUp) {
        if (stones.count() == 0) {
            return CENTRE;
        }
        var field = new Field(stones);
        if (field.own(Patterns.FIVE) + field.enemy(Patterns.FIVE) > 0) {
            int[] forced = field.sensibleMoves();
            return Field.cellOf(forced[random.nextInt(forced.length)]);
        }
        return Field.cellOf(
                switch (level) {
                    case EASY -> byLooks(field, random);
                    case MEDIUM ->
                        new AlphaBeta(field, new Effort(MEDIUM_WORK, timeIsUp), 0).bestMove(MEDIUM_DEPTH, random);
                    case HARD -> bySearch(field, random, timeIsUp);
                });
    }

    private static int byLooks(Field field, RandomGenerator random) {
        boolean watches = random.nextDouble() < EASY_WATCHES_ENEMY;
        int best = 0;
        double highest = -1;
        for (int point : field.nearStones()) {
            double appeal =
                    field.ownWorth(point) + (watches ? field.enemyWorth(point) : 0) + random.nextDouble(EASY_WHIM);
            if (appeal > highest) {
                highest = appeal;
                best = point;
            }
        }
        return best;
    }

    private static int bySearch(Field field, RandomGenerator random, BooleanSupplier timeIsUp) {
        OptionalInt win =
                new ThreatSearch(field, new Effort(FOURS_WORK, timeIsUp), Patterns.FOUR).winningMove(MOST_FOURS);
        if (win.isEmpty()) {
            win = new ThreatSearch(field, new Effort(THREATS_WORK, timeIsUp), Patterns.THREE).winningMove(MOST_THREATS);
        }
        return win.orElseGet(() ->
                new AlphaBeta(field, new Effort(HARD_WORK, timeIsUp), FOURS_AT_LEAVES).bestMove(HARD_DEPTH, random));
    }
}
