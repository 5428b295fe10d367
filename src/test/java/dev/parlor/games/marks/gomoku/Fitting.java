package dev.parlor.games.marks.gomoku;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Fits weights to played positions by gradient descent: the values by logistic regression, and the promises by a softmax over the moves. */
final class Fitting {
    private static final int FEATURES = Evaluation.FEATURES;
    private static final int VALUE_PASSES = 60;
    private static final int PROMISE_PASSES = 6;

    private Fitting() {}

    /** In the order of {@link Weights#of}. */
    static List<Integer> fit(List<SelfPlayTuner.Sample> played) {
        var samples = new ArrayList<>(played);
        Collections.shuffle(samples, new Random(0));
        double[] values = values(samples);
        double[] promises = promises(samples);
        double unit = Evaluation.SCALE * Evaluation.PARTS;
        return Stream.of(
                        Arrays.stream(values, 0, 2 * FEATURES).map(weight -> weight * unit),
                        Arrays.stream(promises, 0, 2 * FEATURES).map(weight -> weight * 100),
                        DoubleStream.of(values[2 * FEATURES] * unit, promises[2 * FEATURES] * 100))
                .flatMap(DoubleStream::boxed)
                .map(weight -> (int) Math.round(weight))
                .toList();
    }

    /** The last is the constant. Features are centred and scaled, since some count hundreds of points and others a rare one. */
    private static double[] values(List<SelfPlayTuner.Sample> samples) {
        int size = 2 * FEATURES;
        double[] means = new double[size];
        double[] scales = new double[size];
        for (int feature = 0; feature < size; feature++) {
            int index = feature;
            means[index] = samples.stream()
                    .mapToDouble(sample -> sample.features()[index])
                    .average()
                    .orElseThrow();
            scales[index] = 1
                    / Math.sqrt(0.1
                            + samples.stream()
                                    .mapToDouble(sample -> Math.pow(sample.features()[index] - means[index], 2))
                                    .average()
                                    .orElseThrow());
        }
        double[] weights = new double[size + 1];
        double[] inputs = new double[size];
        for (int pass = 0; pass < VALUE_PASSES; pass++) {
            double rate = 0.006 * (VALUE_PASSES - pass) / VALUE_PASSES * (VALUE_PASSES - pass) / VALUE_PASSES;
            for (SelfPlayTuner.Sample sample : samples) {
                double sum = weights[size];
                for (int feature = 0; feature < size; feature++) {
                    inputs[feature] = (sample.features()[feature] - means[feature]) * scales[feature];
                    sum += weights[feature] * inputs[feature];
                }
                double step = rate * (sample.chance() - 1 / (1 + Math.exp(-sum)));
                weights[size] += step;
                for (int feature = 0; feature < size; feature++) {
                    weights[feature] += step * inputs[feature];
                }
            }
        }
        for (int feature = 0; feature < size; feature++) {
            weights[feature] *= scales[feature];
            weights[size] -= weights[feature] * means[feature];
        }
        return weights;
    }

    /** The last is that of nearness. */
    private static double[] promises(List<SelfPlayTuner.Sample> samples) {
        int[][] featuresOf = new int[Patterns.COUNT][];
        Patterns.all().forEach(pattern -> featuresOf[pattern] = Evaluation.featuresOf(pattern));
        double[] weights = new double[2 * FEATURES + 1];
        for (int pass = 0; pass < PROMISE_PASSES; pass++) {
            double rate = 0.01 / (1 + pass * pass);
            for (SelfPlayTuner.Sample sample : samples) {
                double[] odds = sample.moves().stream()
                        .mapToDouble(move -> Math.exp(promiseOf(move, weights, featuresOf)))
                        .toArray();
                double total = Arrays.stream(odds).sum();
                for (int place = 0; place < odds.length; place++) {
                    int[] move = sample.moves().get(place);
                    double step = rate * ((place == 0 ? 1 : 0) - odds[place] / total);
                    for (int index = 0; index < featuresOf[0].length; index++) {
                        weights[featuresOf[move[0]][index]] += step;
                        weights[FEATURES + featuresOf[move[1]][index]] += step;
                    }
                    weights[2 * FEATURES] += step * move[2] / 10;
                }
            }
        }
        return weights;
    }

    private static double promiseOf(int[] move, double[] weights, int[][] featuresOf) {
        double sum = weights[2 * FEATURES] * move[2];
        for (int index = 0; index < featuresOf[0].length; index++) {
            sum += weights[featuresOf[move[0]][index]] + weights[FEATURES + featuresOf[move[1]][index]];
        }
        return sum;
    }
}
