package dev.parlor.ranking.results;

import dev.parlor.players.identity.PlayerData;
import dev.parlor.rooms.journal.PlayerRooms;
import dev.parlor.rooms.journal.RoomData;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Results and summaries. Standings follow from them, through {@link Corrections#change}. */
@Component
record ResultData(JdbcClient jdbc, Corrections corrections, PlayerRooms rooms) implements PlayerData, RoomData {
    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of(
                "duel_result.player_id",
                GuestRule.KEEP_GUEST,
                "game_result.player_id",
                GuestRule.KEEP_GUEST,
                "run.player_id",
                GuestRule.KEEP_GUEST,
                "average_attempt.player_id",
                GuestRule.KEEP_GUEST,
                "summary.player_id",
                GuestRule.DELETE_ROWS,
                "duel_result.opponent_id",
                GuestRule.IGNORE,
                "game_result.opponent_id",
                GuestRule.IGNORE,
                "average_attempt.brought_from",
                GuestRule.IGNORE);
    }

    @Override
    public Map<String, Keeps> roomColumns() {
        return Map.of(
                "duel_result.room_id",
                Keeps.REPLAY,
                "run.room_id",
                Keeps.REPLAY,
                "average_attempt.room_id",
                Keeps.REPLAY,
                "game_result.room_id",
                Keeps.LISTING);
    }

    /** Their side of each game for two stays, since it is the opponent's history too. */
    @Override
    public void delete(String playerId) {
        corrections.change(List.of(playerId), () -> {
            for (String table : List.of("run", "average_attempt", "game_result")) {
                jdbc.sql("DELETE FROM " + table + " WHERE player_id = ?")
                        .param(playerId)
                        .update();
            }
        });
    }

    /** The account gets the guest's finished games in which no other player took part. */
    @Override
    public void merge(String guestId, String accountId) {
        corrections.change(List.of(guestId, accountId), () -> {
            rooms.moveSeats(
                    strings("SELECT room_id FROM game_result WHERE player_id = ? AND opponent_id IS NULL", guestId),
                    guestId,
                    accountId);
            for (String sql : List.of(
                    "UPDATE game_result SET player_id = :account WHERE player_id = :guest AND opponent_id IS NULL",
                    "UPDATE run SET player_id = :account WHERE player_id = :guest",
                    "UPDATE average_attempt SET player_id = :account, brought_from = COALESCE(brought_from, :guest) WHERE player_id = :guest")) {
                jdbc.sql(sql)
                        .param("guest", guestId)
                        .param("account", accountId)
                        .update();
            }
        });
    }

    @Override
    public List<Export> exports() {
        return List.of(
                new Export(
                        "duels",
                        "SELECT room_id AS room, board, opponent_id, points, rated, struck, rating_before, rating_after, finished_at FROM duel_result WHERE player_id = ? ORDER BY finished_at"),
                new Export(
                        "runs",
                        "SELECT room_id AS room, board, level, score, tiebreak, struck, finished_at FROM run WHERE player_id = ? ORDER BY finished_at"),
                new Export(
                        "averageAttempts",
                        "SELECT room_id AS room, board, started_at, time_ms, tiebreak FROM average_attempt WHERE player_id = ? ORDER BY started_at"));
    }

    private List<String> strings(String sql, String playerId) {
        return jdbc.sql(sql)
                .param(playerId)
                .query((row, index) -> row.getString(1))
                .list();
    }
}
