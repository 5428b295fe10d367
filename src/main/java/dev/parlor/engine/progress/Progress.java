package dev.parlor.engine.progress;

import java.util.Map;

/** What a player has reached and spent in one game, as counters that the game names. */
public record Progress(Map<String, Long> counters) {
    public static final Progress NONE = new Progress(Map.of());

    public long get(String counter) {
        return counters.getOrDefault(counter, 0L);
    }
}
