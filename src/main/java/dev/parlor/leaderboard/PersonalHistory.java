package dev.parlor.leaderboard;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Collectors;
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
        static Averages of(Average average, List<Attempt> oldestFirst) {
            OptionalLong best = oldestFirst.stream()
                    .collect(Collectors.groupingBy(attempt -> Optional.ofNullable(attempt.broughtFrom)))
                    .values()
                    .stream()
                    .flatMapToLong(row -> average.best(Attempt.timesOf(row)).stream())
                    .min();
            return new Averages(latestAverage(average, oldestFirst), orNull(best));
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
        int count = oldestFirst.size();
        List<Listed> latest = IntStream.range(Math.max(0, count - MOST_LISTED), count)
                .mapToObj(index -> listed(oldestFirst.subList(0, index + 1)))
                .toList();
        return new PersonalHistory(
                count,
                oldestFirst.stream().filter(attempt -> attempt.timeMs != null).count(),
                lowest(oldestFirst, attempt -> attempt.timeMs),
                lowest(oldestFirst, attempt -> attempt.tiebreak),
                Averages.of(Average.OF_5, oldestFirst),
                Averages.of(Average.OF_12, oldestFirst),
                latest);
    }

    private static Listed listed(List<Attempt> soFar) {
        Attempt attempt = soFar.get(soFar.size() - 1);
        Long average = latestAverage(Average.OF_5, soFar);
        return new Listed(attempt.id.roomId(), attempt.startedAt, attempt.timeMs, attempt.tiebreak, average);
    }

    /** Attempts that were brought from a guest make averages only with each other. */
    private static @Nullable Long latestAverage(Average average, List<Attempt> oldestFirst) {
        var row = new ArrayList<Attempt>();
        for (int index = oldestFirst.size() - 1; index >= 0 && row.size() < average.size(); index--) {
            Attempt attempt = oldestFirst.get(index);
            if (row.isEmpty() || Objects.equals(attempt.broughtFrom, row.get(0).broughtFrom)) {
                row.add(0, attempt);
            }
        }
        return orNull(average.latest(Attempt.timesOf(row)));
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
