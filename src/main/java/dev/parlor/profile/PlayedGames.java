package dev.parlor.profile;

import static java.util.Objects.requireNonNull;

import dev.parlor.catalog.Catalog;
import dev.parlor.leaderboard.Duel;
import dev.parlor.player.Players;
import dev.parlor.profile.PlayedGame.Result;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/** Reads a player's finished games, newest first. Those that were called off are not among them. */
@Repository
public class PlayedGames {
    public record Page(long total, List<PlayedGame> games) {}

    private static final String QUERY = """
            SELECT played.*, room.game, room.mode, room.options, room.retention FROM (
                SELECT room_id, finished_at, points, opponent_id, CAST(NULL AS BIGINT) AS score, rating_before, rating_after,
                    (SELECT rating_before FROM duel_result other WHERE other.room_id = own.room_id AND other.seat = 1 - own.seat) AS opponent_rating,
                    board, struck
                FROM duel_result own WHERE player_id = ?
                UNION ALL
                SELECT own.room_id, own.finished_at, points, opponent_id, own.score, NULL, NULL, NULL, run.board, run.struck
                FROM game_result own LEFT JOIN run ON run.room_id = own.room_id
                    AND run.board = (SELECT MIN(board) FROM run any_run WHERE any_run.room_id = own.room_id)
                WHERE own.player_id = ?
                ORDER BY finished_at DESC, room_id DESC LIMIT ? OFFSET ?
            ) played LEFT JOIN room ON room.id = played.room_id
            ORDER BY played.finished_at DESC, played.room_id DESC""";

    private final JdbcTemplate jdbc;
    private final Players players;
    private final Catalog catalog;

    PlayedGames(JdbcTemplate jdbc, Players players, Catalog catalog) {
        this.jdbc = jdbc;
        this.players = players;
        this.catalog = catalog;
    }

    public List<PlayedGame> all(String playerId) {
        return read(playerId, 0, Integer.MAX_VALUE);
    }

    public Page page(String playerId, int offset, int limit) {
        Long total = jdbc.queryForObject(
                "SELECT (SELECT COUNT(*) FROM duel_result WHERE player_id = ?) + (SELECT COUNT(*) FROM game_result WHERE player_id = ?)",
                Long.class,
                playerId,
                playerId);
        return new Page(requireNonNull(total), read(playerId, offset, limit));
    }

    /** The opponents are looked up once the query has given its connection back, so that no request holds two. */
    private List<PlayedGame> read(String playerId, int offset, int limit) {
        return jdbc.queryForList(QUERY, playerId, playerId, limit, offset).stream()
                .map(this::game)
                .toList();
    }

    private PlayedGame game(Map<String, @Nullable Object> row) {
        Function<String, Optional<String>> text = column -> Optional.ofNullable((String) row.get(column));
        Function<String, Optional<Number>> number = column -> Optional.ofNullable((Number) row.get(column));
        boolean timed = text.apply("game").flatMap(catalog::game).stream()
                .flatMap(game -> game.boards().stream())
                .anyMatch(board -> board.kind().isTimed());
        Optional<Long> score = number.apply("score").map(Number::longValue);
        return new PlayedGame(
                text.apply("room_id").orElseThrow(),
                text.apply("game").orElseThrow(),
                text.apply("mode").orElseThrow(),
                text.apply("options").orElseThrow(),
                number.apply("finished_at").orElseThrow().longValue(),
                number.apply("points")
                        .map(points -> resultOf(points.intValue()))
                        .orElse(Result.PLAYED),
                text.apply("opponent_id").map(players::get),
                score.filter(unused -> !timed),
                score.filter(ms -> timed && ms > 0),
                number.apply("rating_before").map(Number::intValue),
                number.apply("rating_after").map(Number::intValue),
                number.apply("opponent_rating").map(Number::intValue),
                text.apply("board"),
                Boolean.TRUE.equals(row.get("struck")),
                !"gone".equals(row.get("retention")));
    }

    private static Result resultOf(int points) {
        return points == Duel.WIN ? Result.WON : points == Duel.DRAW ? Result.DRAWN : Result.LOST;
    }
}
