package dev.parlor.features.profile;

import dev.parlor.engine.progress.Progress;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * All that achievements are measured by.
 *
 * @param progress by game
 */
record AchievementFacts(Career career, Map<String, Progress> progress, long publishedLevels) {
    /** Every game with levels keeps a level's stars in a counter that starts so. */
    private static final String STARS = "stars.";

    long stars(String game) {
        return starsByLevel(game).sum();
    }

    long levelsWon(String game) {
        return starsByLevel(game).filter(stars -> stars > 0).count();
    }

    boolean hasRunWithin(String board, long ms) {
        Long best = career.bestTimesMs.get(board);
        return best != null && best <= ms;
    }

    private LongStream starsByLevel(String game) {
        return progress.getOrDefault(game, Progress.NONE).counters().entrySet().stream()
                .filter(counter -> counter.getKey().startsWith(STARS))
                .mapToLong(Map.Entry::getValue);
    }
}
