package dev.parlor.games.marks.gomoku;

import java.util.List;

/** {@link Weights} as tables by pattern. A pattern's features are its four shapes, and each of their six pairs. */
final class Evaluation {
    static final int FEATURES = Shape.ALL.size() * (Shape.ALL.size() + 3) / 2;

    /** The score at which a side's odds of winning are e to 1. */
    static final int SCALE = 200;

    /** Weights are in these parts of a score's unit, since a whole board adds up thousands of them. */
    static final int PARTS = 16;

    private static final int MOST = 8 * SCALE;

    private final Weights weights;
    /** The value to the side to move in the high half, and to the side that waits in the low half. */
    private final long[] values = new long[Patterns.COUNT];

    private final short[] attacks = new short[Patterns.COUNT];
    private final short[] defences = new short[Patterns.COUNT];

    Evaluation(Weights weights) {
        this.weights = weights;
        Patterns.all().forEach(pattern -> {
            int[] features = featuresOf(pattern);
            values[pattern] =
                    ((long) sum(weights.moving(), features) << Integer.SIZE) + sum(weights.waiting(), features);
            attacks[pattern] = (short) sum(weights.attack(), features);
            defences[pattern] = (short) sum(weights.defence(), features);
        });
    }

    static int[] featuresOf(int pattern) {
        int[] features = new int[10];
        int count = 0;
        for (int line = 0; line < 4; line++) {
            int code = Patterns.codeAt(pattern, line);
            features[count++] = code;
            for (int other = 0; other < line; other++) {
                int high = Math.max(code, Patterns.codeAt(pattern, other));
                features[count++] =
                        Shape.ALL.size() + high * (high + 1) / 2 + Math.min(code, Patterns.codeAt(pattern, other));
            }
        }
        return features;
    }

    long valuesOf(int pattern) {
        return values[pattern];
    }

    /** Takes each side's sum of {@link #valuesOf}. */
    int scoreOf(long mover, long waiter) {
        int moving = (int) ((mover - (int) mover) >> Integer.SIZE);
        return Math.max(-MOST, Math.min(MOST, (weights.tempo() + moving - (int) waiter) / PARTS));
    }

    /** How likely a move is to be the best, as a logarithm in hundredths. */
    int promiseOf(int own, int enemy, int stonesNear) {
        return attacks[own] + defences[enemy] + weights.nearness() * stonesNear;
    }

    private static int sum(List<Integer> weights, int[] features) {
        int sum = 0;
        for (int feature : features) {
            sum += weights.get(feature);
        }
        return sum;
    }
}
