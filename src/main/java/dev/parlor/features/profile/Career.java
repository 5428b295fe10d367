package dev.parlor.features.profile;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import dev.parlor.engine.Computer;
import dev.parlor.engine.Duels;
import dev.parlor.platform.json.Json;
import dev.parlor.ranking.results.Summary;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a player's finished games add up to, as a part of their {@link Summary}. Struck games count only as listed. */
@JsonAutoDetect(fieldVisibility = Visibility.ANY)
final class Career {
    /** What the player has done in one game. */
    @JsonAutoDetect(fieldVisibility = Visibility.ANY)
    static final class OfGame {
        long played;
        Profile.Tally duels = Profile.Tally.NONE;

        /** The latest, oldest first, from the rating before the first of those games. */
        List<Profile.Rating> ratings = new ArrayList<>();
    }

    /** The games against one opponent. Each opponent is a part of its own, since there may be any number of them. */
    @JsonAutoDetect(fieldVisibility = Visibility.ANY)
    static final class Meetings {
        Profile.Tally all = Profile.Tally.NONE;
        long duels;

        static Meetings with(String opponentId, Summary summary) {
            return summary.part("meetings with " + opponentId, Meetings.class);
        }
    }

    private static final int CHARTED_GAMES = 100;

    long listed;
    Map<String, OfGame> games = new HashMap<>();
    long days;
    long longestWinningStreak;
    long opponents;
    long mostDuelsWithOne;

    /** By how much the rating of a beaten opponent was the higher, at most. */
    int greatestUpset;

    int highestRating;
    long winsOverHardComputer;

    /** By board. */
    Map<String, Long> bestTimesMs = new HashMap<>();

    private long lastDay;
    private long winningStreak;

    static Career in(Summary summary) {
        return summary.part("career", Career.class);
    }

    /** Games come oldest first. */
    void add(PlayedGame game, Summary summary, ZoneId zone) {
        listed++;
        if (game.struck()) {
            return;
        }
        OfGame ofGame = games.computeIfAbsent(game.game(), first -> new OfGame());
        ofGame.played++;
        long day = LocalDate.ofInstant(Instant.ofEpochMilli(game.finishedAt()), zone)
                .toEpochDay();
        days += day == lastDay ? 0 : 1;
        lastDay = day;
        winsOverHardComputer += beatsHardComputer(game) ? 1 : 0;
        // A board of a family, such as a day's, is one of any number.
        game.board()
                .filter(board -> !board.contains("."))
                .ifPresent(board -> game.timeMs().ifPresent(ms -> bestTimesMs.merge(board, ms, Math::min)));
        game.opponent().ifPresent(opponent -> {
            Meetings meetings = Meetings.with(opponent.id(), summary);
            meetings.all = meetings.all.plus(game.result());
            if (game.isDuel()) {
                meet(meetings);
            }
        });
        if (game.isDuel()) {
            addDuel(game);
            chart(game, ofGame);
        }
    }

    long played() {
        return games.values().stream().mapToLong(game -> game.played).sum();
    }

    long duelWins() {
        return games.values().stream().mapToLong(game -> game.duels.wins()).sum();
    }

    private void meet(Meetings meetings) {
        meetings.duels++;
        opponents += meetings.duels == 1 ? 1 : 0;
        mostDuelsWithOne = Math.max(mostDuelsWithOne, meetings.duels);
    }

    private void addDuel(PlayedGame game) {
        winningStreak = game.isWon() ? winningStreak + 1 : 0;
        longestWinningStreak = Math.max(longestWinningStreak, winningStreak);
        highestRating = Math.max(highestRating, game.ratingAfter().orElseThrow());
        if (game.isWon()) {
            greatestUpset = Math.max(
                    greatestUpset,
                    game.opponentRating().orElse(0) - game.ratingBefore().orElseThrow());
        }
    }

    private static void chart(PlayedGame game, OfGame ofGame) {
        ofGame.duels = ofGame.duels.plus(game.result());
        List<Profile.Rating> ratings = ofGame.ratings;
        if (ratings.isEmpty()) {
            ratings.add(
                    new Profile.Rating(game.finishedAt(), game.ratingBefore().orElseThrow()));
        }
        ratings.add(new Profile.Rating(game.finishedAt(), game.ratingAfter().orElseThrow()));
        if (ratings.size() > CHARTED_GAMES + 1) {
            ratings.remove(0);
        }
    }

    private static boolean beatsHardComputer(PlayedGame game) {
        if (!game.isWon() || !game.mode().equals(Duels.COMPUTER.name())) {
            return false;
        }
        var options = Json.MAPPER.readValue(game.options(), Duels.AgainstComputer.class);
        return options.moves().isEmpty()
                && options.level()
                        .filter(level -> level.compareTo(Computer.Level.HARD) >= 0)
                        .isPresent();
    }
}
