package dev.parlor.profile;

import static java.util.Objects.requireNonNull;

import dev.parlor.catalog.Catalog;
import dev.parlor.engine.Board;
import dev.parlor.engine.Game;
import dev.parlor.http.Problem;
import dev.parlor.leaderboard.Leaderboards;
import dev.parlor.leaderboard.Period;
import dev.parlor.player.Player;
import dev.parlor.player.Players;
import dev.parlor.profile.Profile.Rating;
import dev.parlor.progress.ProgressStore;
import dev.parlor.settings.Settings;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

@Service
public class Profiles {
    private static final int CHARTED_GAMES = 100;

    private final JdbcTemplate jdbc;
    private final Players players;
    private final PlayedGames games;
    private final ProgressStore progress;
    private final Leaderboards leaderboards;
    private final Catalog catalog;
    private final ZoneId zone;

    Profiles(
            JdbcTemplate jdbc,
            Players players,
            PlayedGames games,
            ProgressStore progress,
            Leaderboards leaderboards,
            Catalog catalog,
            Settings settings) {
        this.jdbc = jdbc;
        this.players = players;
        this.games = games;
        this.progress = progress;
        this.leaderboards = leaderboards;
        this.catalog = catalog;
        this.zone = settings.timeZone();
    }

    public Profile of(String playerId, @Nullable String viewerId) {
        Player player = existing(playerId);
        Career career = career(playerId);
        List<PlayedGame> meetings = career.games().stream()
                .filter(game -> game.opponent()
                        .filter(opponent -> opponent.id().equals(viewerId))
                        .isPresent())
                .toList();
        return new Profile(
                player,
                figure("SELECT created_at FROM player WHERE id = ?", playerId),
                catalog.allGames().stream()
                        .flatMap(game -> ofGame(game, playerId, career).stream())
                        .toList(),
                Achievement.of(career),
                Optional.of(Profile.Tally.of(meetings).forOpponent()).filter(unused -> !meetings.isEmpty()));
    }

    List<Achievement.State> achievements(String playerId) {
        return Achievement.of(career(playerId));
    }

    Player existing(String playerId) {
        Player player = players.require(playerId);
        if (player.deleted()) {
            throw Problem.notFound("this player has been deleted");
        }
        return player;
    }

    private Career career(String playerId) {
        var played = new ArrayList<>(games.all(playerId));
        played.removeIf(PlayedGame::struck);
        Collections.reverse(played);
        return new Career(
                played,
                catalog.allGames().stream()
                        .map(Game::name)
                        .collect(Collectors.toMap(name -> name, name -> progress.of(playerId, name))),
                figure("SELECT COUNT(*) FROM published_level WHERE author_id = ? AND NOT hidden", playerId),
                zone);
    }

    /** Empty for a game that the player has not played. */
    private Optional<Profile.OfGame> ofGame(Game<?> game, String playerId, Career career) {
        long played = career.count(each -> each.game().equals(game.name()));
        if (played == 0) {
            return Optional.empty();
        }
        List<PlayedGame> duels =
                career.duels().filter(each -> each.game().equals(game.name())).toList();
        var places = new ArrayList<Profile.Place>();
        for (Board board : game.boards()) {
            Leaderboards.Page place = leaderboards.placeOf(board, Period.ALL, playerId);
            place.own()
                    .ifPresent(
                            entry -> places.add(new Profile.Place(board.name(), board.kind(), place.total(), entry)));
        }
        Optional<Profile.Tally> tally = Optional.of(Profile.Tally.of(duels)).filter(unused -> !duels.isEmpty());
        return Optional.of(
                new Profile.OfGame(game.name(), played, tally, career.stars(game.name()), places, ratings(duels)));
    }

    private static List<Rating> ratings(List<PlayedGame> duels) {
        var ratings = new ArrayList<Rating>();
        for (PlayedGame game : duels.subList(Math.max(0, duels.size() - CHARTED_GAMES), duels.size())) {
            if (ratings.isEmpty()) {
                ratings.add(new Rating(game.finishedAt(), game.ratingBefore().orElseThrow()));
            }
            ratings.add(new Rating(game.finishedAt(), game.ratingAfter().orElseThrow()));
        }
        return ratings;
    }

    private long figure(String sql, String playerId) {
        return requireNonNull(jdbc.queryForObject(sql, Long.class, playerId));
    }
}
