package dev.parlor.games.marks.gomoku;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The board as a search sees it. It changes in place, and keeps up to date what a stone of either side would make on each
 * point. Points lie in a frame of walls, so that no line needs a test for the edge.
 */
final class Field {
    /** A move is sorted as one int: its urgency above these bits, and its point in them. */
    static final int POINT_BITS = 9;

    private static final int MARGIN = 5;
    private static final int WIDTH = Stones.SIDE + MARGIN;
    private static final int SIZE = 1 << POINT_BITS;
    private static final int[] STRIDES = {1, WIDTH, WIDTH + 1, WIDTH - 1};
    private static final int[] POINTS =
            IntStream.range(0, Stones.CELLS).map(Field::pointOf).toArray();
    private static final long[] ZOBRIST =
            new SplittableRandom(15).longs(2L * SIZE).toArray();
    // The keys of two walls, which never hold a stone.
    private static final long KEY_OF_TURN = ZOBRIST[0];
    private static final long KEY_OF_EXACTLY_FIVE = ZOBRIST[2];

    private final LineShapes shapes;
    private final Evaluation evaluation;
    private final boolean[] empty = new boolean[SIZE];
    /** Stones one step away count twice, and two steps away once. */
    private final int[] stonesNear = new int[SIZE];

    private final Side[] sides = {new Side(), new Side()};
    private final int[] sortable = new int[Stones.CELLS];
    private int turn;
    private long hash;

    private final class Side {
        /** By {@code 4 * point + direction}. */
        private final int[] lines = new int[4 * SIZE];

        private final int[] patterns = new int[SIZE];
        // All over the empty points.
        private final int[] threatCounts = new int[Patterns.FIVE + 1];
        private int worth;
        private long values;

        void count(int pattern, int sign) {
            threatCounts[Patterns.threat(pattern)] += sign;
            worth += sign * Patterns.worth(pattern);
            values += sign * evaluation.valuesOf(pattern);
        }

        void flip(int point, int direction, int bits) {
            int line = lines[4 * point + direction] ^ bits;
            lines[4 * point + direction] = line;
            int shift = Patterns.BITS_A_SHAPE * direction;
            int before = patterns[point];
            int after = (before & ~(0xf << shift)) | (shapes.codeOf(line) << shift);
            if (after != before) {
                patterns[point] = after;
                count(before, -1);
                count(after, 1);
            }
        }
    }

    /** The side to move is the colour whose stone comes next. */
    Field(Stones stones, Evaluation evaluation) {
        this.evaluation = evaluation;
        shapes = LineShapes.of(stones.exactlyFive());
        hash = stones.exactlyFive() ? KEY_OF_EXACTLY_FIVE : 0;
        for (int point : POINTS) {
            empty[point] = true;
        }
        for (int point : POINTS) {
            for (Side side : sides) {
                side.count(0, 1);
                for (int direction = 0; direction < 4; direction++) {
                    side.flip(point, direction, shapes.asBlocked(walls(point, direction)));
                }
            }
        }
        for (int cell = 0; cell < Stones.CELLS; cell++) {
            if (!stones.isFree(cell)) {
                turn = "XO".indexOf(stones.at(cell));
                play(pointOf(cell));
            }
        }
        turn = stones.count() % 2;
    }

    static int cellOf(int point) {
        return (point / WIDTH - MARGIN) * Stones.SIDE + point % WIDTH - MARGIN;
    }

    static int pointOf(int cell) {
        return (cell / Stones.SIDE + MARGIN) * WIDTH + cell % Stones.SIDE + MARGIN;
    }

    long hash() {
        return turn == 0 ? hash : hash ^ KEY_OF_TURN;
    }

    void play(int point) {
        toggle(point, 1);
        pass();
    }

    /** Stones must come off in the reverse of their order: a taken point's patterns stand still until it is free. */
    void undo(int point) {
        pass();
        toggle(point, -1);
    }

    void pass() {
        turn = 1 - turn;
    }

    /** On how many points the side to move can make just this threat. */
    int own(int threat) {
        return sides[turn].threatCounts[threat];
    }

    int enemy(int threat) {
        return sides[1 - turn].threatCounts[threat];
    }

    int ownPattern(int point) {
        return sides[turn].patterns[point];
    }

    int enemyPattern(int point) {
        return sides[1 - turn].patterns[point];
    }

    int stonesNear(int point) {
        return stonesNear[point];
    }

    /** By rule of thumb, for the side to move, whose chances count for more because it is first to use them. */
    int worth() {
        return sides[turn].worth * 5 / 4 - sides[1 - turn].worth;
    }

    /** By the tuned weights, for the side to move. */
    int score() {
        return evaluation.scoreOf(sides[turn].values, sides[1 - turn].values);
    }

    /**
     * Writes the points near stones where the mover makes at least one threat or the enemy the other, and returns how many. Each has
     * its tuned promise above its {@link #POINT_BITS}.
     */
    int listMoves(int ownThreat, int enemyThreat, int[] into) {
        int[] own = sides[turn].patterns;
        int[] enemy = sides[1 - turn].patterns;
        int count = 0;
        for (int point : POINTS) {
            if (empty[point]
                    && stonesNear[point] > 0
                    && (Patterns.threat(own[point]) >= ownThreat || Patterns.threat(enemy[point]) >= enemyThreat)) {
                into[count++] =
                        (evaluation.promiseOf(own[point], enemy[point], stonesNear[point]) << POINT_BITS) | point;
            }
        }
        return count;
    }

    /** The same points alone, the most urgent by rule of thumb first. */
    int[] moves(int ownThreat, int enemyThreat) {
        int count = listMoves(ownThreat, enemyThreat, sortable);
        for (int place = 0; place < count; place++) {
            int point = pointIn(sortable[place]);
            int urgency =
                    3 * Patterns.worth(ownPattern(point)) + 2 * Patterns.worth(enemyPattern(point)) + stonesNear[point];
            sortable[place] = (urgency << POINT_BITS) | point;
        }
        Arrays.sort(sortable, 0, count);
        int[] moves = new int[count];
        for (int place = 0; place < count; place++) {
            moves[place] = pointIn(sortable[count - 1 - place]);
        }
        return moves;
    }

    static int pointIn(int sortableMove) {
        return sortableMove & (SIZE - 1);
    }

    int[] attacks(int threat) {
        return moves(threat, Integer.MAX_VALUE);
    }

    int[] nearStones() {
        return attacks(Patterns.QUIET);
    }

    /** Whether the enemy wins unless the side to move answers, or wins first. */
    boolean isThreatened() {
        return enemy(Patterns.FIVE) + enemy(Patterns.OPEN_FOUR) > 0;
    }

    /** The moves near stones, less those that plainly miss a win or walk into a loss. */
    int[] sensibleMoves() {
        if (own(Patterns.FIVE) > 0) {
            return attacks(Patterns.FIVE);
        } else if (enemy(Patterns.FIVE) > 0) {
            return moves(Patterns.FIVE, Patterns.FIVE);
        } else if (own(Patterns.OPEN_FOUR) > 0) {
            return attacks(Patterns.OPEN_FOUR);
        }
        // Every point that stops an open four is one where the enemy would make a four. One's own four gains a move.
        return enemy(Patterns.OPEN_FOUR) > 0 ? moves(Patterns.FOUR, Patterns.FOUR) : nearStones();
    }

    private void toggle(int point, int sign) {
        Side own = sides[turn];
        Side enemy = sides[1 - turn];
        empty[point] = sign < 0;
        hash ^= ZOBRIST[2 * point + turn];
        own.count(own.patterns[point], -sign);
        enemy.count(enemy.patterns[point], -sign);
        for (int direction = 0; direction < 4; direction++) {
            for (int offset = -shapes.reach; offset <= shapes.reach; offset++) {
                int neighbour = point - offset * STRIDES[direction];
                if (offset != 0 && empty[neighbour]) {
                    own.flip(neighbour, direction, shapes.bitAt(offset));
                    enemy.flip(neighbour, direction, shapes.asBlocked(shapes.bitAt(offset)));
                    stonesNear[neighbour] += sign * Math.max(0, 3 - Math.abs(offset));
                }
            }
        }
    }

    private int walls(int point, int direction) {
        int walls = 0;
        for (int offset = -shapes.reach; offset <= shapes.reach; offset++) {
            walls |= empty[point + offset * STRIDES[direction]] ? 0 : shapes.bitAt(offset);
        }
        return walls;
    }
}
