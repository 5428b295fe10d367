package dev.parlor.features.account;

import dev.parlor.platform.http.Problem;
import dev.parlor.players.identity.Digests;
import java.time.Clock;
import java.time.Duration;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** One-time links that sign another browser in. A player has one at most. Changes are for a group commit's transaction. */
@Service
public class SignInLinks {
    private final JdbcClient jdbc;
    private final Clock clock;

    SignInLinks(JdbcClient jdbc, Clock clock) {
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
        jdbc.sql("INSERT INTO sign_in_link (player_id, hash, expires_at) VALUES (?, ?, ?)")
                .params(playerId, Digests.sha256(code), expiresAt)
                .update();
        return expiresAt;
    }

    String playerOf(String code) {
        return jdbc.sql("SELECT player_id FROM sign_in_link WHERE hash = ? AND expires_at > ?")
                .params(Digests.sha256(code), clock.millis())
                .query(String.class)
                .optional()
                .orElseThrow(SignInLinks::expired);
    }

    void spend(String code) {
        if (jdbc.sql("DELETE FROM sign_in_link WHERE hash = ?")
                        .param(Digests.sha256(code))
                        .update()
                == 0) {
            throw expired();
        }
    }

    void cancel(String playerId) {
        jdbc.sql("DELETE FROM sign_in_link WHERE player_id = ?").param(playerId).update();
    }

    private static Problem expired() {
        return new Problem(
                HttpStatus.GONE, "link-expired", "this link has been used, replaced or cut short, or has expired");
    }
}
