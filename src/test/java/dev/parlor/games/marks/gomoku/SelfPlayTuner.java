package dev.parlor.games.marks.gomoku;

import dev.parlor.games.marks.Assessment;
import dev.parlor.games.marks.Referee;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Tunes the expert's weights. Each generation plays itself, fits new weights to all games so far, and is written to
 * {@code Weights.java} if it beats the last; the first that does not ends the run. Its argument is the games a generation. Run it
 * from the project's root.
 */
public final class SelfPlayTuner {
    /** A quiet position, with the mover's chance of winning it, and the moves with the best one first. */
    @SuppressWarnings("ArrayRecordComponent") // Samples are never compared, and boxed numbers would not fit in memory.
    record Sample(float[] features, double chance, List<int[]> moves) {}

    private static final Path SOURCE = Path.of("src/main/java/dev/parlor/games/marks/gomoku/Weights.java");
    private static final int WORK = 4_000;
    private static final int TRIAL_OPENINGS = 100;
    private static final int MOST_STONES = 110;
    private static final int A_LINE = 15;

    private SelfPlayTuner() {}

    public static void main(String[] arguments) throws IOException {
        int games = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 1_000;
        var samples = new ArrayList<Sample>();
        var best = new GomokuComputer(Weights.TUNED);
        for (int generation = 1; ; generation++) {
            GomokuComputer player = best;
            long seed = Weights.TUNED.hashCode() + (long) generation * games;
            samples.addAll(LongStream.range(seed, seed + games)
                    .parallel()
                    .boxed()
                    .flatMap(game -> play(player, game).stream())
                    .toList());
            List<Integer> fitted = Fitting.fit(samples);
            best = new GomokuComputer(Weights.of(fitted));
            double share = trial(best, player, -seed);
            System.out.printf(
                    "generation %d, from %d positions: %.1f%% of the points against the last%n",
                    generation, samples.size(), 100 * share);
            if (share <= 0.5) {
                return;
            }
            write(fitted);
        }
    }

    /** A position's chance is half what the search made of it, and half how the game ended. */
    private static List<Sample> play(GomokuComputer computer, long seed) {
        var random = new SplittableRandom(seed);
        var table = new SearchTable(16);
        var byColour = List.of(new ArrayList<Sample>(), new ArrayList<Sample>());
        double blackResult = 0.5;
        for (Stones stones = Openings.any(random); stones.count() < MOST_STONES; ) {
            Field field = computer.fieldOf(stones);
            Assessment found = new Expert(field, table, WORK, random, Referee.NO_HURRY).assess(OptionalInt.empty());
            if (field.enemy(Patterns.FIVE) + field.own(Patterns.FIVE) + field.own(Patterns.OPEN_FOUR) == 0) {
                byColour.get(stones.turn()).add(sampleOf(stones, field, found));
            }
            if (Math.abs(found.lead()) == 1) {
                blackResult = (found.lead() > 0) == (stones.turn() == 0) ? 1 : 0;
                break;
            }
            stones = stones.with(stones.turn(), found.best());
        }
        var samples = new ArrayList<Sample>();
        for (int colour = 0; colour < 2; colour++) {
            double result = colour == 0 ? blackResult : 1 - blackResult;
            byColour.get(colour)
                    .forEach(sample ->
                            samples.add(new Sample(sample.features, (sample.chance + result) / 2, sample.moves)));
        }
        return samples;
    }

    private static Sample sampleOf(Stones stones, Field field, Assessment found) {
        float[] features = new float[2 * Evaluation.FEATURES];
        IntStream.range(0, Stones.CELLS)
                .filter(stones::isFree)
                .map(Field::pointOf)
                .forEach(point -> {
                    Arrays.stream(Evaluation.featuresOf(field.ownPattern(point)))
                            .forEach(feature -> features[feature]++);
                    Arrays.stream(Evaluation.featuresOf(field.enemyPattern(point)))
                            .forEach(feature -> features[Evaluation.FEATURES + feature]--);
                });
        List<int[]> moves = Arrays.stream(field.sensibleMoves())
                .boxed()
                .sorted(Comparator.comparing(point -> Field.cellOf(point) != found.best()))
                .limit(40)
                .map(point -> new int[] {field.ownPattern(point), field.enemyPattern(point), field.stonesNear(point)})
                .toList();
        return new Sample(features, (1 + found.lead()) / 2, moves);
    }

    private static double trial(GomokuComputer challenger, GomokuComputer holder, long seed) {
        return LongStream.range(seed, seed + TRIAL_OPENINGS)
                        .parallel()
                        .mapToDouble(number -> {
                            var random = new SplittableRandom(number);
                            Stones opening = Openings.balanced(holder, WORK, random);
                            return IntStream.range(0, 2)
                                    .mapToDouble(colour -> Duel.points(
                                            opening,
                                            Duel.expert(challenger, WORK, random),
                                            colour,
                                            Duel.expert(holder, WORK, random)))
                                    .sum();
                        })
                        .sum()
                / (2 * TRIAL_OPENINGS);
    }

    private static void write(List<Integer> weights) throws IOException {
        String lines = IntStream.iterate(0, from -> from < weights.size(), from -> from + A_LINE)
                .mapToObj(from -> weights.stream()
                        .skip(from)
                        .limit(A_LINE)
                        .map(String::valueOf)
                        .collect(Collectors.joining(" ", " ".repeat(12), "\n")))
                .collect(Collectors.joining());
        Files.writeString(SOURCE, Files.readString(SOURCE).replaceFirst("(?<=\"\"\"\n)[-\\d\\s]*\n", lines));
    }
}
