package dev.parlor.features.daily;

import dev.parlor.players.identity.PlayerData;
import dev.parlor.ranking.results.Corrections;
import dev.parlor.rooms.journal.RoomData;
import java.util.List;
import java.util.Map;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Has a player's first attempts follow them. It comes before the results, which would give the account all of a guest's runs. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
record DailyData(JdbcClient jdbc, Corrections corrections) implements PlayerData, RoomData {
    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of("daily_attempt.player_id", GuestRule.KEEP_GUEST);
    }

    @Override
    public Map<String, Keeps> roomColumns() {
        return Map.of("daily_attempt.room_id", Keeps.REPLAY);
    }

    @Override
    public void delete(String playerId) {
        jdbc.sql("DELETE FROM daily_attempt WHERE player_id = ?")
                .param(playerId)
                .update();
    }

    /** Where both have made an attempt, the guest's leaves the board: else the better of two tries would rank. */
    @Override
    public void merge(String guestId, String accountId) {
        String second = """
                FROM daily_attempt WHERE player_id = ? AND EXISTS (SELECT 1 FROM daily_attempt own
                    WHERE own.player_id = ? AND own.on_day = daily_attempt.on_day AND own.game = daily_attempt.game)""";
        corrections.dropRuns(
                guestId,
                jdbc.sql("SELECT room_id " + second)
                        .params(guestId, accountId)
                        .query((row, index) -> row.getString(1))
                        .list());
        jdbc.sql("DELETE " + second).params(guestId, accountId).update();
        // An unfinished room stays with the guest, so nobody can finish it.
        jdbc.sql("UPDATE daily_attempt SET status = ? WHERE player_id = ? AND status = ?")
                .params(Attempts.Status.GIVEN_UP.stored(), guestId, Attempts.Status.PLAYING.stored())
                .update();
        jdbc.sql("UPDATE daily_attempt SET player_id = ? WHERE player_id = ?")
                .params(accountId, guestId)
                .update();
    }

    @Override
    public List<Export> exports() {
        return List.of(
                new Export(
                        "dailyAttempts",
                        "SELECT on_day, game, room_id AS room, started_at, status, score FROM daily_attempt WHERE player_id = ? ORDER BY on_day, game"));
    }
}
