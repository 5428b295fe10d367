package dev.parlor.games.marks.gomoku;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The board as a search sees it. It changes in place, and keeps up to date what a stone of either side would make on each
 * point. Points lie in a frame of walls, so that no line needs a test for the edge.
 */
final class Field {
    private static final int WIDTH = Stones.SIDE + 2 * Patterns.REACH;
    private static final int SIZE = WIDTH * WIDTH;
    private static final int[] STRIDES = {1, WIDTH, WIDTH + 1, WIDTH - 1};
    private static final int[] POINTS =
            IntStream.range(0, Stones.CELLS).map(Field::pointOf).toArray();
    private static final long[] ZOBRIST =
            new SplittableRandom(15).longs(2L * SIZE).toArray();
    /** A move is sorted as one int: its urgency above these bits, and its point in them. */
    private static final int POINT_BITS = 10;

    private final boolean[] empty = new boolean[SIZE];
    /** Stones one step away count twice, and two steps away once. */
    private final int[] stonesNear = new int[SIZE];

    private final Side[] sides = {new Side(), new Side()};
    private final int[] sortable = new int[Stones.CELLS];
    private int turn;
    private long hash;

    private static final class Side {
        /** By {@code 4 * point + direction}. */
        private final int[] lines = new int[4 * SIZE];

        private final int[] shapes = new int[SIZE];
        // Both over the empty points.
        private final int[] threatCounts = new int[Patterns.FIVE + 1];
        private int worth;

        void count(int point, int sign) {
            threatCounts[Patterns.threat(shapes[point])] += sign;
            worth += sign * Patterns.worth(shapes[point]);
        }

        void flip(int point, int direction, int bits) {
            int line = lines[4 * point + direction] ^ bits;
            lines[4 * point + direction] = line;
            int shift = Patterns.BITS_A_SHAPE * direction;
            count(point, -1);
            shapes[point] = (shapes[point] & ~(0xf << shift)) | (Patterns.shape(line) << shift);
            count(point, 1);
        }
    }

    Field(Stones stones) {
        for (int point : POINTS) {
            empty[point] = true;
        }
        for (int point : POINTS) {
            for (Side side : sides) {
                side.count(point, 1);
                for (int direction = 0; direction < 4; direction++) {
                    side.flip(point, direction, walls(point, direction) << 8);
                }
            }
        }
        for (int cell = 0; cell < Stones.CELLS; cell++) {
            if (!stones.isFree(cell)) {
                turn = "XO".indexOf(stones.at(cell));
                play(pointOf(cell));
            }
        }
        turn = stones.turn();
    }

    static int cellOf(int point) {
        return (point / WIDTH - Patterns.REACH) * Stones.SIDE + point % WIDTH - Patterns.REACH;
    }

    private static int pointOf(int cell) {
        return (cell / Stones.SIDE + Patterns.REACH) * WIDTH + cell % Stones.SIDE + Patterns.REACH;
    }

    long hash() {
        return hash;
    }

    void play(int point) {
        toggle(point, 1);
        turn = 1 - turn;
    }

    /** Stones must come off in the reverse of their order: a taken point's patterns stand still until it is free. */
    void undo(int point) {
        turn = 1 - turn;
        toggle(point, -1);
    }

    /** On how many points the side to move can make just this threat. */
    int own(int threat) {
        return sides[turn].threatCounts[threat];
    }

    int enemy(int threat) {
        return sides[1 - turn].threatCounts[threat];
    }

    int ownWorth(int point) {
        return Patterns.worth(sides[turn].shapes[point]);
    }

    int enemyWorth(int point) {
        return Patterns.worth(sides[1 - turn].shapes[point]);
    }

    /** For the side to move, whose chances count for more because it is first to use them. */
    int evaluation() {
        return sides[turn].worth * 5 / 4 - sides[1 - turn].worth;
    }

    /** The points near stones where the mover makes at least one threat or the enemy the other, the most urgent first. */
    int[] moves(int ownThreat, int enemyThreat) {
        int[] own = sides[turn].shapes;
        int[] enemy = sides[1 - turn].shapes;
        int count = 0;
        for (int point : POINTS) {
            if (empty[point]
                    && stonesNear[point] > 0
                    && (Patterns.threat(own[point]) >= ownThreat || Patterns.threat(enemy[point]) >= enemyThreat)) {
                int urgency = 3 * ownWorth(point) + 2 * enemyWorth(point) + stonesNear[point];
                sortable[count++] = (urgency << POINT_BITS) | point;
            }
        }
        Arrays.sort(sortable, 0, count);
        int[] moves = new int[count];
        for (int place = 0; place < count; place++) {
            moves[place] = sortable[count - 1 - place] & ((1 << POINT_BITS) - 1);
        }
        return moves;
    }

    int[] attacks(int threat) {
        return moves(threat, Integer.MAX_VALUE);
    }

    int[] nearStones() {
        return attacks(Patterns.QUIET);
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
        own.count(point, -sign);
        enemy.count(point, -sign);
        for (int direction = 0; direction < 4; direction++) {
            for (int offset = -Patterns.REACH; offset <= Patterns.REACH; offset++) {
                int neighbour = point - offset * STRIDES[direction];
                if (offset != 0 && empty[neighbour]) {
                    own.flip(neighbour, direction, Patterns.bitAt(offset));
                    enemy.flip(neighbour, direction, Patterns.bitAt(offset) << 8);
                    stonesNear[neighbour] += sign * Math.max(0, 3 - Math.abs(offset));
                }
            }
        }
    }

    private int walls(int point, int direction) {
        int walls = 0;
        for (int offset = -Patterns.REACH; offset <= Patterns.REACH; offset++) {
            walls |= empty[point + offset * STRIDES[direction]] ? 0 : Patterns.bitAt(offset);
        }
        return walls;
    }
}
