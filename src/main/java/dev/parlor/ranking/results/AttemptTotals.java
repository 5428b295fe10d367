package dev.parlor.ranking.results;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import dev.parlor.ranking.results.PersonalHistory.Averages;
import dev.parlor.ranking.results.PersonalHistory.Listed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What a player's attempts on one board add up to, as a part of their {@link Summary}. */
@JsonAutoDetect(fieldVisibility = Visibility.ANY)
final class AttemptTotals {
    private static final int MOST_LISTED = 100;

    private int attempts;
    private int ownAttempts;
    private long successes;
    private @Nullable Long bestMs;
    private @Nullable Long bestTiebreak;
    private Averages averageOf5 = new Averages(null, null);
    private Averages averageOf12 = new Averages(null, null);
    private List<Listed> latest = new ArrayList<>();

    /** The last times by the guest that they were brought from, since those make averages only with each other. */
    private Map<String, List<OptionalLong>> lastTimes = new HashMap<>();

    /** Attempts come oldest first. */
    void add(Attempt attempt) {
        attempts++;
        ownAttempts += attempt.broughtFrom == null ? 1 : 0;
        successes += attempt.timeMs == null ? 0 : 1;
        bestMs = lower(bestMs, attempt.timeMs);
        bestTiebreak = lower(bestTiebreak, attempt.tiebreak);

        List<OptionalLong> times = lastTimes.computeIfAbsent(
                Objects.requireNonNullElse(attempt.broughtFrom, ""), first -> new ArrayList<>());
        append(times, attempt.time(), Average.OF_12.size());
        averageOf5 = next(averageOf5, Average.OF_5.latest(times));
        averageOf12 = next(averageOf12, Average.OF_12.latest(times));
        append(
                latest,
                new Listed(
                        attempt.id.roomId(),
                        attempt.startedAt,
                        attempt.timeMs,
                        attempt.tiebreak,
                        averageOf5.latestMs()),
                MOST_LISTED);
    }

    PersonalHistory toHistory() {
        return new PersonalHistory(
                attempts, ownAttempts, successes, bestMs, bestTiebreak, averageOf5, averageOf12, latest);
    }

    private static Averages next(Averages before, OptionalLong average) {
        Long ms = average.isPresent() ? average.getAsLong() : null;
        return new Averages(ms, lower(before.bestMs(), ms));
    }

    private static @Nullable Long lower(@Nullable Long one, @Nullable Long other) {
        return one == null || (other != null && other < one) ? other : one;
    }

    private static <T> void append(List<T> list, T item, int most) {
        list.add(item);
        if (list.size() > most) {
            list.remove(0);
        }
    }
}
