package dev.parlor.features.profile;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.engine.progress.Achievement;
import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.http.Problem;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.players.progress.ProgressStore;
import dev.parlor.ranking.boards.Leaderboards;
import dev.parlor.ranking.boards.Period;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;

@Service
public class Profiles {
    private record Reading(Career career, Profile.Tally againstViewer) {}

    private final List<AchievementSource> features;
    private final Players players;
    private final PlayedGames games;
    private final ProgressStore progress;
    private final Leaderboards leaderboards;
    private final Catalog catalog;

    Profiles(
            List<AchievementSource> features,
            Players players,
            PlayedGames games,
            ProgressStore progress,
            Leaderboards leaderboards,
            Catalog catalog) {
        this.features = features;
        this.players = players;
        this.games = games;
        this.progress = progress;
        this.leaderboards = leaderboards;
        this.catalog = catalog;
    }

    public Profile of(String playerId, @Nullable String viewerId) {
        Player player = existing(playerId);
        Reading reading = games.summarize(
                playerId,
                summary -> new Reading(
                        Career.in(summary),
                        viewerId == null ? Profile.Tally.NONE : Career.Meetings.with(viewerId, summary).all));
        Career career = reading.career();
        Map<String, Progress> byGame = progress.byGame(playerId);
        return new Profile(
                player,
                players.createdAt(playerId),
                catalog.allGames().stream()
                        .flatMap(game -> ofGame(game, playerId, career, byGame).stream())
                        .toList(),
                achievements(playerId, career, byGame),
                reading.againstViewer().forOpponent().ifAny());
    }

    List<AchievementState> achievements(String playerId) {
        return achievements(playerId, games.summarize(playerId, Career::in), progress.byGame(playerId));
    }

    Player existing(String playerId) {
        Player player = players.require(playerId);
        if (player.deleted()) {
            throw new Problem(
                    HttpStatus.NOT_FOUND, "not-found", "this player has been deleted", List.of("player-deleted"));
        }
        return player;
    }

    private List<AchievementState> achievements(String playerId, Career career, Map<String, Progress> byGame) {
        var all = new ArrayList<AchievementState>();
        for (CareerAchievement achievement : CareerAchievement.values()) {
            all.add(achievement.in(career));
        }
        for (Game game : catalog.allGames()) {
            var facts = new Achievement.Facts(byGame.getOrDefault(game.name(), Progress.NONE), career.bestTimesMs);
            for (Achievement achievement : game.achievements()) {
                all.add(AchievementState.of(
                        achievement.name(), achievement.measure().applyAsLong(facts), achievement.goal()));
            }
        }
        features.forEach(feature -> all.addAll(feature.achievementsOf(playerId)));
        return all;
    }

    /** Empty for a game that the player has not played. */
    private Optional<Profile.OfGame> ofGame(Game game, String playerId, Career career, Map<String, Progress> byGame) {
        Career.OfGame own = career.games.get(game.name());
        if (own == null) {
            return Optional.empty();
        }
        var places = new ArrayList<Profile.Place>();
        for (Leaderboard board : game.boards()) {
            Leaderboards.Page place = leaderboards.placeOf(board, Period.ALL, playerId);
            place.own()
                    .ifPresent(
                            entry -> places.add(new Profile.Place(board.name(), board.kind(), place.total(), entry)));
        }
        return Optional.of(new Profile.OfGame(
                game.name(),
                own.played,
                own.duels.ifAny(),
                byGame.getOrDefault(game.name(), Progress.NONE).stars(),
                places,
                own.ratings));
    }
}
