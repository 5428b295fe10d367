package dev.parlor.features.account;

import dev.parlor.platform.http.Problem;
import dev.parlor.players.identity.Digests;
import java.time.Clock;
import java.time.Duration;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

/** One-time links that sign another browser in. A player has one at most. Changes are for a group commit's transaction. */
@Service
public class SignInLinks {
    private final JdbcTemplate jdbc;
    private final Clock clock;

    SignInLinks(JdbcTemplate jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** The code is in the fragment, which reaches no server's log and no link preview. */
    public static String path(String code) {
        return "/account/link#" + code;
    }

    /** Returns when it expires. */
    public long issue(String code, String playerId, Duration life) {
        long expiresAt = clock.millis() + life.toMillis();
        cancel(playerId);
        jdbc.update(
                "INSERT INTO sign_in_link (player_id, hash, expires_at) VALUES (?, ?, ?)",
                playerId,
                Digests.sha256(code),
                expiresAt);
        return expiresAt;
    }

    String playerOf(String code) {
        return jdbc
                .query(
                        "SELECT player_id FROM sign_in_link WHERE hash = ? AND expires_at > ?",
                        (row, index) -> row.getString(1),
                        Digests.sha256(code),
                        clock.millis())
                .stream()
                .findAny()
                .orElseThrow(SignInLinks::expired);
    }

    void spend(String code) {
        if (jdbc.update("DELETE FROM sign_in_link WHERE hash = ?", Digests.sha256(code)) == 0) {
            throw expired();
        }
    }

    void cancel(String playerId) {
        jdbc.update("DELETE FROM sign_in_link WHERE player_id = ?", playerId);
    }

    private static Problem expired() {
        return new Problem(
                HttpStatus.GONE, "link-expired", "this link has been used, replaced or cut short, or has expired");
    }
}
