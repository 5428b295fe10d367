package dev.parlor.ranking.results;

import dev.parlor.platform.json.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The stored parts of one player's summary, each read when it is first asked for. A part is a mutable object, stored as JSON. */
public final class Summary {
    private final JdbcClient jdbc;
    private final String playerId;
    private final Map<String, Object> parts = new HashMap<>();

    Summary(JdbcClient jdbc, String playerId) {
        this.jdbc = jdbc;
        this.playerId = playerId;
    }

    /** A part that is not stored yet has its fields' initial values. */
    public <T> T part(String subject, Class<T> type) {
        return type.cast(parts.computeIfAbsent(
                subject, unread -> Json.MAPPER.readValue(stored(subject).orElse("{}"), type)));
    }

    /** Stores every part that was asked for. */
    void store() {
        parts.forEach((subject, part) -> {
            String body = Json.write(part);
            if (jdbc.sql("UPDATE summary SET body = ? WHERE player_id = ? AND subject = ?")
                            .params(body, playerId, subject)
                            .update()
                    == 0) {
                jdbc.sql("INSERT INTO summary (player_id, subject, body) VALUES (?, ?, ?)")
                        .params(playerId, subject, body)
                        .update();
            }
        });
    }

    private Optional<String> stored(String subject) {
        return jdbc.sql("SELECT body FROM summary WHERE player_id = ? AND subject = ?")
                .params(playerId, subject)
                .query(String.class)
                .optional();
    }
}
