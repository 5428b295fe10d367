package dev.parlor.games.match3;

import dev.parlor.engine.Context;
import dev.parlor.engine.events.Event;
import dev.parlor.games.match3.Match3Command.Swap;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Times a swap with its cascades: {@code decide}, and {@code evolve} for each event. The swaps are the bot's. */
public final class SwapBenchmark {
    private static final int GAMES = 400;
    private static final int WARM_UP_ROUNDS = 10;
    private static final int ROUNDS = 20;

    private record Sample(Run run, Swap swap, Context context) {}

    private SwapBenchmark() {}

    public static void main(String[] args) {
        time("classic", seed -> Table.open(Modes.CLASSIC, seed));
        time("adventure, finales included", seed -> Table.level(Table.GAME, 1 + seed % Table.LEVELS.size(), seed));
    }

    private static void time(String name, Function<Integer, Table> open) {
        List<Sample> samples = record(open);
        var micros = new double[ROUNDS];
        long points = 0;
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            long began = System.nanoTime();
            points = replay(samples);
            micros[Math.max(0, round)] = (System.nanoTime() - began) / 1e3 / samples.size();
        }
        var spread = Arrays.stream(micros).summaryStatistics();
        System.out.printf(
                Locale.ROOT,
                "%s: %.1f microseconds a swap (rounds %.1f to %.1f; %d swaps, %d points a round)%n",
                name,
                spread.getAverage(),
                spread.getMin(),
                spread.getMax(),
                samples.size(),
                points);
    }

    private static List<Sample> record(Function<Integer, Table> open) {
        var samples = new ArrayList<Sample>();
        for (int seed = 0; seed < GAMES; seed++) {
            Table table = open.apply(seed);
            var bot = new Bot(seed);
            while (!table.run.over()) {
                Move move = bot.choose(table.view());
                samples.add(
                        new Sample(table.run, new Swap(move.from(), move.to()), new Context(table.now, table.seed)));
                table.swap(move);
            }
        }
        return samples;
    }

    /** Returns the points scored, so that the compiler cannot drop the work. */
    private static long replay(List<Sample> samples) {
        long points = 0;
        for (Sample sample : samples) {
            Run run = sample.run();
            for (Event event : Table.eventsOf(Table.GAME.decide(run, 0, sample.swap(), sample.context()))) {
                run = Table.GAME.after(run, event);
            }
            points += run.score() - sample.run().score();
        }
        return points;
    }
}
