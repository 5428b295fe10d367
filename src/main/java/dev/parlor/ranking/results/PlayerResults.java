package dev.parlor.ranking.results;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads one player's results in order, whatever their game. It uses JDBC alone, as a {@link Summaries.Source} must. */
@Component
public class PlayerResults {
    /**
     * One player's side of a finished room.
     *
     * @param verdict above zero for a win and below for a loss; empty on one screen, where the player is on both sides
     * @param opponentRating as it was before the game
     */
    public record Row(
            String room,
            long finishedAt,
            Optional<Integer> verdict,
            Optional<String> opponentId,
            Optional<Long> score,
            Optional<Integer> ratingBefore,
            Optional<Integer> ratingAfter,
            Optional<Integer> opponentRating,
            Optional<String> board,
            boolean struck) {}

    /** The rooms of a stretch of a player's games. H2 walks an index only if the order names all of its columns. */
    private static final String ROOMS = """
            (SELECT finished_at, room_id FROM duel_result WHERE player_id = :player AND %1$s
                ORDER BY player_id %2$s, finished_at %2$s, room_id %2$s LIMIT :reach)
            UNION ALL
            (SELECT finished_at, room_id FROM game_result WHERE player_id = :player AND %1$s
                ORDER BY player_id %2$s, finished_at %2$s, room_id %2$s LIMIT :reach)
            ORDER BY 1 %2$s, 2 %2$s LIMIT :limit OFFSET :offset""";

    private static final String NEWEST = ROOMS.formatted("TRUE", "DESC");
    private static final String AFTER =
            ROOMS.formatted("finished_at >= :at AND (finished_at > :at OR room_id > :room)", "ASC");

    /** COALESCE keeps H2 off the player's index, by which it would read all their games. */
    private static final String DETAILS = """
            SELECT own.room_id, own.finished_at, points, opponent_id, CAST(NULL AS BIGINT) AS score, rating_before, rating_after,
                (SELECT rating_before FROM duel_result other WHERE other.room_id = own.room_id AND other.seat = 1 - own.seat) AS opponent_rating,
                board, struck
            FROM duel_result own
            WHERE own.room_id IN (:rooms) AND COALESCE(player_id, '') = :player
            UNION ALL
            SELECT own.room_id, own.finished_at, points, opponent_id, own.score, NULL, NULL, NULL,
                run.board, run.struck
            FROM game_result own LEFT JOIN run ON run.room_id = own.room_id
                AND run.board = (SELECT MIN(board) FROM run any_run WHERE any_run.room_id = own.room_id)
            WHERE own.room_id IN (:rooms) AND COALESCE(own.player_id, '') = :player""";

    private final JdbcClient jdbc;

    PlayerResults(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public List<Row> newest(String playerId, int offset, int limit) {
        return read(jdbc.sql(NEWEST), playerId, offset, limit);
    }

    /** In the order of their time and then their room. */
    public List<Row> after(String playerId, long at, String room, int limit) {
        return read(jdbc.sql(AFTER).param("at", at).param("room", room), playerId, 0, limit);
    }

    private List<Row> read(JdbcClient.StatementSpec stretch, String playerId, int offset, int limit) {
        List<String> rooms = stretch.params(
                        Map.of("player", playerId, "reach", (long) offset + limit, "limit", limit, "offset", offset))
                .query((row, index) -> row.getString(2))
                .list();
        if (rooms.isEmpty()) {
            return List.of();
        }
        return jdbc
                .sql(DETAILS)
                .param("rooms", rooms)
                .param("player", playerId)
                .query(PlayerResults::row)
                .list()
                .stream()
                .sorted(Comparator.comparing(row -> rooms.indexOf(row.room())))
                .toList();
    }

    private static Row row(ResultSet row, int index) throws SQLException {
        return new Row(
                row.getString("room_id"),
                row.getLong("finished_at"),
                integer(row, "points").map(points -> points - Duel.DRAW),
                Optional.ofNullable(row.getString("opponent_id")),
                Optional.ofNullable(row.getObject("score", Long.class)),
                integer(row, "rating_before"),
                integer(row, "rating_after"),
                integer(row, "opponent_rating"),
                Optional.ofNullable(row.getString("board")),
                row.getBoolean("struck"));
    }

    private static Optional<Integer> integer(ResultSet row, String column) throws SQLException {
        return Optional.ofNullable(row.getObject(column, Integer.class));
    }
}
