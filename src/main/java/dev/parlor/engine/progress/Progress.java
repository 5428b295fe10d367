package dev.parlor.engine.progress;

import java.util.Map;
import java.util.stream.LongStream;

/** What a player has reached and spent in one game, as counters that the game names. */
public record Progress(Map<String, Long> counters) {
    public static final Progress NONE = new Progress(Map.of());

    private static final String STARS = "stars.";

    /** The counter of the most stars won on a level. */
    public static String starsCounter(int level) {
        return STARS + level;
    }

    public long get(String counter) {
        return counters.getOrDefault(counter, 0L);
    }

    public long stars() {
        return starsByLevel().sum();
    }

    public long levelsWon() {
        return starsByLevel().filter(stars -> stars > 0).count();
    }

    private LongStream starsByLevel() {
        return counters.entrySet().stream()
                .filter(counter -> counter.getKey().startsWith(STARS))
                .mapToLong(Map.Entry::getValue);
    }
}
