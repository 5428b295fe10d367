package dev.parlor.games.match3;

import dev.parlor.engine.Context;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;

/** The results of the bot's games on one level or mode. */
record Trials(List<Result> results) {
    /** The pause between the board coming to rest and the bot's next swap, against the clock. */
    private static final int THINKING_MS = 1_500;

    record Result(boolean won, long score, int swaps) {}

    static Trials of(Function<Long, Table> open, long firstSeed, int games) {
        return new Trials(LongStream.range(firstSeed, firstSeed + games)
                .mapToObj(seed -> playOut(open.apply(seed), new Bot(seed)))
                .toList());
    }

    private static Result playOut(Table table, Bot bot) {
        int swaps = 0;
        while (!table.run.over()) {
            table.run.clock().ifPresent(clock -> table.now = clock.readyAt() + THINKING_MS);
            if (table.now >= Table.GAME.deadline(table.run).orElse(Long.MAX_VALUE)) {
                table.take(Table.GAME.expire(table.run, new Context(table.now, table.seed)));
            } else {
                table.swap(bot.choose(table.view()));
                swaps++;
            }
        }
        return new Result(table.outcome().won().orElseThrow(), table.run.score(), swaps);
    }

    double winPercent() {
        return winPercentWithin(Integer.MAX_VALUE);
    }

    double winPercentWithin(int swaps) {
        return 100.0
                * results.stream()
                        .filter(result -> result.won() && result.swaps() <= swaps)
                        .count()
                / results.size();
    }

    /** The score that this share of the won games fall short of. */
    long winningScore(int percentile) {
        long[] scores = results.stream()
                .filter(Result::won)
                .mapToLong(Result::score)
                .sorted()
                .toArray();
        return scores.length == 0 ? 0 : scores[scores.length * percentile / 100];
    }
}
