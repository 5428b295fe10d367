package dev.parlor.leaderboard;

import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One player's attempts on a board of averages. The figures cover all of them; a figure that there is none of is null.
 *
 * @param latest oldest first
 */
record PersonalHistory(
        int attempts,
        long successes,
        @Nullable Long bestMs,
        @Nullable Long bestTiebreak,
        Averages averageOf5,
        Averages averageOf12,
        List<Listed> latest) {
    private static final int MOST_LISTED = 100;

    record Averages(@Nullable Long latestMs, @Nullable Long bestMs) {
        static Averages of(Average average, List<OptionalLong> times) {
            return new Averages(orNull(average.latest(times)), orNull(average.best(times)));
        }
    }

    /** The average is that of the five attempts that end with this one. */
    record Listed(
            String room,
            long startedAt,
            @Nullable Long timeMs,
            @Nullable Long tiebreak,
            @Nullable Long averageOf5Ms) {}

    static PersonalHistory of(List<Attempt> oldestFirst) {
        List<OptionalLong> times = Attempt.timesOf(oldestFirst);
        int count = oldestFirst.size();
        List<Listed> latest = IntStream.range(Math.max(0, count - MOST_LISTED), count)
                .mapToObj(index -> listed(oldestFirst.get(index), times.subList(0, index + 1)))
                .toList();
        return new PersonalHistory(
                count,
                times.stream().filter(OptionalLong::isPresent).count(),
                lowest(oldestFirst, attempt -> attempt.timeMs),
                lowest(oldestFirst, attempt -> attempt.tiebreak),
                Averages.of(Average.OF_5, times),
                Averages.of(Average.OF_12, times),
                latest);
    }

    private static Listed listed(Attempt attempt, List<OptionalLong> timesSoFar) {
        Long average = orNull(Average.OF_5.latest(timesSoFar));
        return new Listed(attempt.id.roomId(), attempt.startedAt, attempt.timeMs, attempt.tiebreak, average);
    }

    private static @Nullable Long lowest(List<Attempt> attempts, Function<Attempt, @Nullable Long> figure) {
        return attempts.stream()
                .map(figure)
                .filter(Objects::nonNull)
                .min(Long::compare)
                .orElse(null);
    }

    private static @Nullable Long orNull(OptionalLong value) {
        return value.isPresent() ? value.getAsLong() : null;
    }
}
