package dev.parlor.features.daily;

import jakarta.persistence.EntityManager;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

/** Has a player's first attempts follow them. Each method is for a group commit's transaction. */
@Service
public record DailyRecords(JdbcTemplate jdbc, EntityManager entities) {
    /**
     * Runs before the guest's results move. Where the account has made an attempt too, that stays its first, and the
     * guest's leaves the board: else the better of two tries would rank.
     */
    public void bring(String guestId, String accountId) {
        String second = """
                FROM daily_attempt WHERE player_id = ? AND EXISTS (SELECT 1 FROM daily_attempt own
                    WHERE own.player_id = ? AND own.on_day = daily_attempt.on_day AND own.game = daily_attempt.game)""";
        entities.flush();
        jdbc.update("DELETE FROM run WHERE room_id IN (SELECT room_id " + second + ")", guestId, accountId);
        jdbc.update("DELETE " + second, guestId, accountId);
        // An unfinished room stays with the guest, whom no device is any more.
        jdbc.update(
                "UPDATE daily_attempt SET status = ? WHERE player_id = ? AND status = ?",
                Attempts.Status.GIVEN_UP.stored(),
                guestId,
                Attempts.Status.PLAYING.stored());
        jdbc.update("UPDATE daily_attempt SET player_id = ? WHERE player_id = ?", accountId, guestId);
    }

    public void forget(String playerId) {
        jdbc.update("DELETE FROM daily_attempt WHERE player_id = ?", playerId);
    }
}
