package dev.parlor.players.notices;

import dev.parlor.platform.json.Json;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Ids;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.context.ApplicationEventPublisher;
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
    /** Published within the transaction that stores a notice. */
    public record Sent(String id, String playerId, String kind) {}

    /** The life of a notice whose cause always withdraws it, however much downtime puts that off. */
    public static final Duration UNTIL_WITHDRAWN = Duration.ofDays(3_650);

    /** Of each kind, so that a heap of challenges hides no turn. */
    private static final int MOST_LISTED = 100;

    private final JdbcTemplate jdbc;
    private final GroupCommit commits;
    private final NoticeDelivery delivery;
    private final Clock clock;
    private final ApplicationEventPublisher events;

    Notices(
            JdbcTemplate jdbc,
            GroupCommit commits,
            NoticeDelivery delivery,
            Clock clock,
            ApplicationEventPublisher events) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.delivery = delivery;
        this.clock = clock;
        this.events = events;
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
        events.publishEvent(new Sent(id, playerId, kind));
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

    /** What the player's standing notices of this kind are about. */
    public List<String> subjects(String playerId, String kind) {
        return jdbc.query(
                "SELECT subject FROM notice WHERE player_id = ? AND kind = ? AND expires_at > ?",
                (row, index) -> row.getString(1),
                playerId,
                kind,
                clock.millis());
    }

    /** Empty unless it still stands. */
    public Optional<JsonNode> find(String id) {
        return jdbc
                .query(
                        "SELECT body FROM notice WHERE id = ? AND expires_at > ?",
                        (row, index) -> Json.MAPPER.readTree(row.getString(1)),
                        id,
                        clock.millis())
                .stream()
                .findAny();
    }

    /** Newest first. */
    List<JsonNode> standing(String playerId) {
        return jdbc.query(
                """
                SELECT body FROM (
                    SELECT id, body, changed_at, ROW_NUMBER() OVER (PARTITION BY kind ORDER BY changed_at DESC, id DESC) AS place
                    FROM notice WHERE player_id = ? AND expires_at > ?) own
                WHERE place <= ? ORDER BY changed_at DESC, id DESC""", (row, index) -> Json.MAPPER.readTree(row.getString(1)), playerId, clock.millis(), MOST_LISTED);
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
