package dev.parlor.ranking.results;

import java.sql.ResultSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Whom a player has met lately, and what it did to their rating. */
@Component
public class Opponents {
    /** How far back it looks among the rated games, and among all others. */
    private static final int GAMES_READ = 200;

    private static final String LATEST =
            "(SELECT %sopponent_id, finished_at FROM %s WHERE player_id = :player ORDER BY player_id DESC, finished_at DESC, room_id DESC LIMIT "
                    + GAMES_READ + ")";

    private final JdbcClient jdbc;

    Opponents(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The people, each once, and the latest first. */
    public List<String> recent(String playerId) {
        return jdbc.sql(
                        "SELECT opponent_id FROM (" + LATEST.formatted("", "duel_result") + " UNION ALL "
                                + LATEST.formatted("", "game_result")
                                + ") latest WHERE opponent_id NOT LIKE :house GROUP BY opponent_id ORDER BY MAX(finished_at) DESC")
                .param("player", playerId)
                .param("house", Duel.HOUSE + "%")
                .query((row, index) -> row.getString(1))
                .list();
    }

    /** The player's seat in their latest game against the house on this board. */
    public Optional<Integer> lastSeatAgainstHouse(String playerId, String board) {
        return jdbc.sql("SELECT seat FROM " + LATEST.formatted("seat, board, ", "duel_result")
                        + " latest WHERE board = :board AND opponent_id LIKE :house ORDER BY finished_at DESC LIMIT 1")
                .params(Map.of("player", playerId, "board", board, "house", Duel.HOUSE + "%"))
                .query(Integer.class)
                .optional();
    }

    /** By room, for those of these rooms that were rated. COALESCE keeps H2 off the player's index. */
    public Map<String, Integer> ratingChanges(String playerId, List<String> rooms) {
        var changes = new HashMap<String, Integer>();
        if (!rooms.isEmpty()) {
            jdbc.sql(
                            "SELECT room_id, rating_after - rating_before FROM duel_result WHERE room_id IN (:rooms) AND COALESCE(player_id, '') = :player AND rated AND NOT struck")
                    .param("rooms", rooms)
                    .param("player", playerId)
                    .query((ResultSet row) -> {
                        changes.put(row.getString(1), row.getInt(2));
                    });
        }
        return changes;
    }
}
