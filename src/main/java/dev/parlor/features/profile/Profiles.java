package dev.parlor.features.profile;

import static java.util.Objects.requireNonNull;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.http.Problem;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.players.progress.ProgressStore;
import dev.parlor.ranking.boards.Leaderboards;
import dev.parlor.ranking.boards.Period;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

@Service
public class Profiles {
    private record Reading(Career career, Profile.Tally againstViewer) {}

    private final JdbcTemplate jdbc;
    private final Players players;
    private final PlayedGames games;
    private final ProgressStore progress;
    private final Leaderboards leaderboards;
    private final Catalog catalog;

    Profiles(
            JdbcTemplate jdbc,
            Players players,
            PlayedGames games,
            ProgressStore progress,
            Leaderboards leaderboards,
            Catalog catalog) {
        this.jdbc = jdbc;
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
        AchievementFacts feats = feats(playerId, reading.career());
        return new Profile(
                player,
                figure("SELECT created_at FROM player WHERE id = ?", playerId),
                catalog.allGames().stream()
                        .flatMap(game -> ofGame(game, playerId, feats).stream())
                        .toList(),
                Achievement.of(feats),
                reading.againstViewer().forOpponent().ifAny());
    }

    List<Achievement.State> achievements(String playerId) {
        return Achievement.of(feats(playerId, games.summarize(playerId, Career::in)));
    }

    Player existing(String playerId) {
        Player player = players.require(playerId);
        if (player.deleted()) {
            throw new Problem(
                    HttpStatus.NOT_FOUND, "not-found", "this player has been deleted", List.of("player-deleted"));
        }
        return player;
    }

    private AchievementFacts feats(String playerId, Career career) {
        return new AchievementFacts(
                career,
                catalog.allGames().stream()
                        .map(Game::name)
                        .collect(Collectors.toMap(name -> name, name -> progress.of(playerId, name))),
                figure("SELECT COUNT(*) FROM published_level WHERE author_id = ? AND NOT hidden", playerId));
    }

    /** Empty for a game that the player has not played. */
    private Optional<Profile.OfGame> ofGame(Game game, String playerId, AchievementFacts feats) {
        Career.OfGame own = feats.career().games.get(game.name());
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
                game.name(), own.played, own.duels.ifAny(), feats.stars(game.name()), places, own.ratings));
    }

    private long figure(String sql, String playerId) {
        return requireNonNull(jdbc.queryForObject(sql, Long.class, playerId));
    }
}
