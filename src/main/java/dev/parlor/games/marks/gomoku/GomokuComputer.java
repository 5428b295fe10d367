package dev.parlor.games.marks.gomoku;

import dev.parlor.engine.events.Command;
import dev.parlor.games.marks.Assessment;
import dev.parlor.games.marks.Effort;
import dev.parlor.games.marks.MarkComputer;
import dev.parlor.games.marks.Persona;
import dev.parlor.games.marks.Position;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Easy goes by the look of a point, medium weighs the answer to it, hard searches deep and for forced wins, and the {@link Expert} deeper. */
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
    private static final int ASSESSING_WORK = 24_000;
    private static final int OPENING_WORK = 12_000;
    static final int EXPERT_WORK = 300_000;

    private static final List<Integer> HOUSE_RATINGS = List.of(1110, 1230, 1420, 1560, 1780, 1900);
    /** With none, it goes by the look of a point. */
    private static final List<Integer> HOUSE_WORK = List.of(0, 12, 100, 400, 3_000, 30_000);

    /** The row and the column of a pattern. */
    private static final int STRAIGHT_LINES = 0xff;

    private static final int TABLE_BITS = 19;
    private static final int SMALL_TABLE_BITS = 14;

    private final Weights weights;
    // These take some megabytes, and are made for the first game.
    private @Nullable Evaluation evaluation;
    private @Nullable SearchTable lastingTable;

    GomokuComputer(Weights weights) {
        super(HOUSE_RATINGS);
        this.weights = weights;
    }

    Field fieldOf(Stones stones) {
        return new Field(stones, evaluation());
    }

    private synchronized Evaluation evaluation() {
        evaluation = evaluation == null ? new Evaluation(weights) : evaluation;
        return evaluation;
    }

    private synchronized SearchTable lastingTable() {
        lastingTable = lastingTable == null ? new SearchTable(TABLE_BITS) : lastingTable;
        return lastingTable;
    }

    @Override
    public List<Level> levels() {
        return List.of(Level.values());
    }

    @Override
    public Command choose(Position<Stones> position, Level level, RandomGenerator random, BooleanSupplier timeIsUp) {
        if (position.marks().count() >= position.marks().fixedMoves()) {
            return super.choose(position, level, random, timeIsUp);
        }
        return new Swap2Player(
                        stones -> afresh(fieldOf(stones), OPENING_WORK, random, timeIsUp)
                                .assess(OptionalInt.empty())
                                .lead(),
                        random)
                .move(position.marks());
    }

    @Override
    protected int pick(Stones stones, Level level, RandomGenerator random, BooleanSupplier timeIsUp) {
        if (stones.count() == 0) {
            return CENTRE;
        }
        Field field = fieldOf(stones);
        if (field.nearStones().length == 0) {
            return stones.cells().indexOf('.');
        }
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
                    case EXPERT ->
                        Field.pointOf(new Expert(field, lastingTable(), EXPERT_WORK, random, timeIsUp)
                                .assess(OptionalInt.empty())
                                .best());
                });
    }

    /** In haste it overlooks the enemy's diagonals, short of a four. */
    @Override
    protected int pickAs(Position<Stones> position, Persona persona, RandomGenerator random, BooleanSupplier timeIsUp) {
        Stones stones = position.marks();
        Field field = fieldOf(stones);
        if (field.nearStones().length == 0 || field.own(Patterns.FIVE) + field.enemy(Patterns.FIVE) > 0) {
            return pick(stones, Level.EASY, random, timeIsUp);
        }
        boolean isHasty = persona.isHasty(random);
        int work = persona.of(HOUSE_WORK);
        if (!isHasty && work > 0) {
            return afresh(field, work, random, timeIsUp)
                    .assess(OptionalInt.empty())
                    .best();
        }
        int seen = isHasty ? STRAIGHT_LINES : Patterns.COUNT - 1;
        return Field.cellOf(byLooks(
                isHasty ? field.nearStones() : field.sensibleMoves(),
                point -> 2 * persona.attack * Patterns.worth(field.ownPattern(point))
                        + 2 * (1 - persona.attack) * Patterns.worth(field.enemyPattern(point) & seen),
                random));
    }

    @Override
    protected Assessment assess(Stones stones, OptionalInt refuted, double share, BooleanSupplier timeIsUp) {
        Field field = fieldOf(stones);
        return field.nearStones().length == 0
                ? Assessment.guessed(
                        0, stones.isFree(CENTRE) ? CENTRE : stones.cells().indexOf('.'))
                : afresh(field, (int) (share * ASSESSING_WORK), new SplittableRandom(0), timeIsUp)
                        .assess(refuted);
    }

    /** With a table of its own, so that it is no stronger for what other games have left. */
    private static Expert afresh(Field field, int work, RandomGenerator random, BooleanSupplier timeIsUp) {
        return new Expert(field, new SearchTable(SMALL_TABLE_BITS), work, random, timeIsUp);
    }

    private static int byLooks(Field field, RandomGenerator random) {
        boolean watches = random.nextDouble() < EASY_WATCHES_ENEMY;
        return byLooks(
                field.nearStones(),
                point -> Patterns.worth(field.ownPattern(point))
                        + (watches ? Patterns.worth(field.enemyPattern(point)) : 0),
                random);
    }

    private static int byLooks(int[] points, IntToDoubleFunction looks, RandomGenerator random) {
        int best = 0;
        double highest = -1;
        for (int point : points) {
            double appeal = looks.applyAsDouble(point) + random.nextDouble(EASY_WHIM);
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
