package dev.parlor.games.marks;

import dev.parlor.engine.Computer.Level;
import dev.parlor.games.marks.gomoku.Gomoku;
import dev.parlor.games.marks.ultimate.Ultimate;
import java.time.Duration;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;

/** Plays each level against the one below, on one thread. Its argument is the games a pair, 100 unless given. */
public final class StrengthBenchmark {
    static final double TARGET_SHARE = 0.8;
    static final List<MarkGame<?>> GAMES = List.of(new Ultimate(), new Gomoku());

    /** The figures of the stronger level. */
    public record Tally(int wins, int draws, int losses, LongSummaryStatistics nanosAMove) {
        public double share() {
            return (wins + draws / 2.0) / (wins + draws + losses);
        }
    }

    private StrengthBenchmark() {}

    public static void main(String[] arguments) {
        if (arguments.length > 1 || (arguments.length == 1 && !arguments[0].matches("[1-9]\\d{0,4}"))) {
            System.err.println("Give the number of games a pair, from 1 to 99999, or nothing for 100.");
            System.exit(2);
        }
        int games = arguments.length == 0 ? 100 : Integer.parseInt(arguments[0]);
        boolean met = true;
        for (MarkGame<?> game : GAMES) {
            met &= report(game, Level.MEDIUM, Level.EASY, games);
            met &= report(game, Level.HARD, Level.MEDIUM, games);
        }
        System.exit(met ? 0 : 1);
    }

    private static boolean report(MarkGame<?> game, Level stronger, Level weaker, int games) {
        Tally tally = play(game, stronger, weaker, games);
        System.out.printf(
                "%s, %s against %s: won %d, drew %d, lost %d, %.1f%% of the points; a move took %.1f ms, at most %d ms%n",
                game.name(),
                stronger,
                weaker,
                tally.wins(),
                tally.draws(),
                tally.losses(),
                100 * tally.share(),
                tally.nanosAMove().getAverage() / 1e6,
                Duration.ofNanos(tally.nanosAMove().getMax()).toMillis());
        return tally.share() >= TARGET_SHARE;
    }

    /** Sides swap after each game. Games are seeded and time is never up, so the score is the same on any machine. */
    public static <M extends Marks<M>> Tally play(MarkGame<M> game, Level stronger, Level weaker, int games) {
        var referee = new Referee<>(game);
        var nanos = new LongSummaryStatistics();
        int[] byHalfPoints = new int[3];
        for (int round = 0; round < games; round++) {
            var random = new SplittableRandom(round);
            var player = referee.computer(stronger, random, Referee.NO_HURRY);
            ToIntFunction<Position<M>> timed = position -> {
                long start = System.nanoTime();
                int cell = player.applyAsInt(position);
                nanos.accept(System.nanoTime() - start);
                return cell;
            };
            byHalfPoints[
                    (int) (2 * referee.points(timed, round % 2, referee.computer(weaker, random, Referee.NO_HURRY)))]++;
        }
        return new Tally(byHalfPoints[2], byHalfPoints[1], byHalfPoints[0], nanos);
    }
}
