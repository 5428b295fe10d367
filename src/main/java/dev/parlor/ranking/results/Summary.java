package dev.parlor.ranking.results;

import dev.parlor.platform.json.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.JdbcTemplate;

/** The stored parts of one player's summary, each read when it is first asked for. A part is a mutable object, stored as JSON. */
public final class Summary {
    private final JdbcTemplate jdbc;
    private final String playerId;
    private final Map<String, Object> parts = new HashMap<>();

    Summary(JdbcTemplate jdbc, String playerId) {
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
            if (jdbc.update("UPDATE summary SET body = ? WHERE player_id = ? AND subject = ?", body, playerId, subject)
                    == 0) {
                jdbc.update("INSERT INTO summary (player_id, subject, body) VALUES (?, ?, ?)", playerId, subject, body);
            }
        });
    }

    private Optional<String> stored(String subject) {
        return jdbc
                .query(
                        "SELECT body FROM summary WHERE player_id = ? AND subject = ?",
                        (row, index) -> row.getString(1),
                        playerId,
                        subject)
                .stream()
                .findAny();
    }
}
