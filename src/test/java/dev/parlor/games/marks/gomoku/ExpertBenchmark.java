package dev.parlor.games.marks.gomoku;

import dev.parlor.engine.Computer;
import dev.parlor.games.marks.Referee;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToIntFunction;

/** Plays the expert against hard from balanced openings, each from both sides. Its arguments are the first opening, and one past the last. */
public final class ExpertBenchmark {
    private static final double TARGET_SHARE = 0.9;
    /** An effort looks at the time once in so many stones tried. */
    private static final int NODES_A_LOOK = 64;

    private ExpertBenchmark() {}

    public static void main(String[] arguments) {
        int from = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 0;
        int to = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 100;
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        var nanos = new LongSummaryStatistics();
        var looks = new AtomicLong();
        int[] byHalfPoints = new int[3];
        for (int number = from; number < to; number++) {
            var random = new SplittableRandom(number);
            var computer = new GomokuComputer(Weights.TUNED);
            Stones opening = Openings.balanced(computer, 50_000, random);
            ToIntFunction<Stones> expert = stones -> {
                long start = threads.getCurrentThreadCpuTime();
                int cell = computer.pick(stones, Computer.Level.EXPERT, random, () -> looks.incrementAndGet() < 0);
                nanos.accept(threads.getCurrentThreadCpuTime() - start);
                return cell;
            };
            for (int colour = 0; colour < 2; colour++) {
                byHalfPoints[
                        (int) (2
                                * Duel.points(
                                        opening,
                                        expert,
                                        colour,
                                        stones -> computer.pick(
                                                stones, Computer.Level.HARD, random, Referee.NO_HURRY)))]++;
            }
            System.out.printf(
                    "won %d, drew %d, lost %d; a move took %.0f ms of processor time, at most %d, at %d nodes a second%n",
                    byHalfPoints[2],
                    byHalfPoints[1],
                    byHalfPoints[0],
                    nanos.getAverage() / 1e6,
                    nanos.getMax() / 1_000_000,
                    Math.round(1e9 * NODES_A_LOOK * looks.get() / nanos.getSum()));
        }
        System.exit(byHalfPoints[2] + byHalfPoints[1] / 2.0 >= TARGET_SHARE * 2 * (to - from) ? 0 : 1);
    }
}
