package dev.parlor.players.notices;

import dev.parlor.platform.json.Json;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Ids;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Tells a player of something wherever they are, and keeps it for them while it stands. Sending and withdrawing are for a
 * group commit's transaction, so a notice is stored with its cause or not at all.
 */
@Service
public class Notices {
    private static final int MOST_LISTED = 100;

    private final JdbcTemplate jdbc;
    private final GroupCommit commits;
    private final NoticeDelivery delivery;
    private final Clock clock;

    Notices(JdbcTemplate jdbc, GroupCommit commits, NoticeDelivery delivery, Clock clock) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.delivery = delivery;
        this.clock = clock;
    }

    /** The subject names what it is about, such as a room. The fields stand beside its id, kind and time. */
    public void send(String playerId, String kind, String subject, Map<String, ?> fields, Duration life) {
        long now = clock.millis();
        String id = Ids.next(now);
        ObjectNode body =
                Json.MAPPER.createObjectNode().put("id", id).put("kind", kind).put("at", now);
        body.setAll(Json.MAPPER.<ObjectNode>valueToTree(fields));
        jdbc.update(
                "INSERT INTO notice (id, player_id, kind, subject, body, changed_at, expires_at) VALUES (?, ?, ?, ?, ?, ?, ?)",
                id,
                playerId,
                kind,
                subject,
                body.toString(),
                now,
                now + life.toMillis());
        commits.whenDurable(() -> delivery.announce(new NoticeDelivery.Change(id, playerId, Optional.of(body))));
    }

    public void withdraw(String kind, String subject) {
        for (NoticeDelivery.Change withdrawn : jdbc.query(
                "SELECT id, player_id FROM notice WHERE subject = ? AND kind = ? AND expires_at > 0",
                (row, index) -> new NoticeDelivery.Change(row.getString(1), row.getString(2), Optional.empty()),
                subject,
                kind)) {
            jdbc.update(
                    "UPDATE notice SET changed_at = ?, expires_at = 0 WHERE id = ?", clock.millis(), withdrawn.id());
            commits.whenDurable(() -> delivery.announce(withdrawn));
        }
    }

    /** Newest first. */
    List<JsonNode> standing(String playerId) {
        return jdbc.query(
                "SELECT body FROM notice WHERE player_id = ? AND expires_at > ? ORDER BY changed_at DESC, id DESC LIMIT "
                        + MOST_LISTED,
                (row, index) -> Json.MAPPER.readTree(row.getString(1)),
                playerId,
                clock.millis());
    }

    /** A row outlives its notice for a while, so that every server learns of a withdrawal. */
    @Scheduled(initialDelay = 60_000, fixedDelay = 60_000)
    @SuppressWarnings("FutureReturnValueIgnored") // The next run tries again.
    void deleteEnded() {
        long now = clock.millis();
        commits.submit(() -> jdbc.update(
                "DELETE FROM notice WHERE changed_at < ? AND expires_at <= ?", now - NoticeDelivery.OVERLAP_MS, now));
    }
}
