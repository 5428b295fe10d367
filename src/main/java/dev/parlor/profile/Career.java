package dev.parlor.profile;

import dev.parlor.engine.Progress;
import dev.parlor.player.Player;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * All that a player has done, for the profile and its achievements to measure.
 *
 * @param games oldest first, without those that the host has struck
 * @param progress by game
 */
record Career(List<PlayedGame> games, Map<String, Progress> progress, long publishedLevels, ZoneId zone) {
    /** Every game with levels keeps a level's stars in a counter that starts so. */
    private static final String STARS = "stars.";

    long count(Predicate<PlayedGame> which) {
        return games.stream().filter(which).count();
    }

    Stream<PlayedGame> duels() {
        return games.stream().filter(PlayedGame::isDuel);
    }

    long stars(String game) {
        return starsByLevel(game).sum();
    }

    long levelsWon(String game) {
        return starsByLevel(game).filter(stars -> stars > 0).count();
    }

    long kindsOfGame() {
        return games.stream().map(PlayedGame::game).distinct().count();
    }

    long days() {
        return games.stream()
                .map(game -> LocalDate.ofInstant(Instant.ofEpochMilli(game.finishedAt()), zone))
                .distinct()
                .count();
    }

    /** How many games there were against each opponent. */
    Collection<Long> meetings() {
        return duels().flatMap(game -> game.opponent().stream())
                .collect(Collectors.groupingBy(Player::id, Collectors.counting()))
                .values();
    }

    long longestWinningStreak() {
        long longest = 0;
        long streak = 0;
        for (PlayedGame game : duels().toList()) {
            streak = game.isWon() ? streak + 1 : 0;
            longest = Math.max(longest, streak);
        }
        return longest;
    }

    long runsWithin(String board, long ms) {
        return count(game -> game.board().equals(Optional.of(board))
                && game.timeMs().filter(time -> time <= ms).isPresent());
    }

    private LongStream starsByLevel(String game) {
        return progress.getOrDefault(game, Progress.NONE).counters().entrySet().stream()
                .filter(counter -> counter.getKey().startsWith(STARS))
                .mapToLong(Map.Entry::getValue);
    }
}
