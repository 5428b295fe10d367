package dev.parlor.engine.progress;

import dev.parlor.engine.ranking.Leaderboard;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * Something that a game awards. It is measured whenever it is read, and so is never stored.
 *
 * @param name in the API, and of the texts {@code achievement.<name>} and {@code page.achievement.<name>}
 */
public record Achievement(String name, long goal, ToLongFunction<Facts> measure) {
    /** A player's progress in the game, and their best time on each listed board. */
    public record Facts(Progress progress, Map<String, Long> bestTimesMs) {}

    public static Achievement stars(String name, long goal) {
        return new Achievement(name, goal, facts -> facts.progress().stars());
    }

    public static Achievement levelsWon(String name, long goal) {
        return new Achievement(name, goal, facts -> facts.progress().levelsWon());
    }

    public static Achievement runWithin(String name, Leaderboard board, long ms) {
        return new Achievement(name, 1, facts -> {
            Long best = facts.bestTimesMs().get(board.name());
            return best != null && best <= ms ? 1 : 0;
        });
    }
}
