package dev.parlor.players.notices;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.peers.Peers;
import dev.parlor.platform.storage.GroupCommit;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Brings each new or withdrawn notice to its player's sockets once, on every server: by a hint, or else by asking each second. */
@Component
class NoticeDelivery {
    /** A withdrawal has no notice. */
    record Change(String id, String playerId, Optional<JsonNode> notice) {}

    /** The hint to other servers. */
    record NoticeChanged(Change change) {}

    private record Sent(String type, JsonNode notice) {}

    private record Withdrawn(String type, String notice) {}

    /** A change is stamped before its commit, and by another server's clock. */
    static final long OVERLAP_MS = 30_000;

    /** Whether each recent notice stood when it was last delivered. */
    private final Cache<String, Boolean> delivered = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMillis(4 * OVERLAP_MS))
            .build();

    private final ConnectedPlayers connected;
    private final JdbcTemplate jdbc;
    private final GroupCommit commits;
    private final Peers peers;
    private final Clock clock;
    private long askedAt;

    NoticeDelivery(ConnectedPlayers connected, JdbcTemplate jdbc, GroupCommit commits, Peers peers, Clock clock) {
        this.connected = connected;
        this.jdbc = jdbc;
        this.commits = commits;
        this.peers = peers;
        this.clock = clock;
        askedAt = clock.millis();
        peers.listen(NoticeChanged.class, (server, news) -> deliver(news.change));
    }

    void announce(Change change) {
        deliver(change);
        peers.tell(new NoticeChanged(change));
    }

    @Scheduled(fixedDelay = 1_000)
    void poll() {
        if (!peers.areSeveral() || commits.isFailing()) {
            return;
        }
        long now = clock.millis();
        jdbc.query(
                        "SELECT id, player_id, body, expires_at > 0 FROM notice WHERE changed_at > ? ORDER BY changed_at",
                        (row, index) -> new Change(
                                row.getString(1),
                                row.getString(2),
                                row.getBoolean(4)
                                        ? Optional.of(Json.MAPPER.readTree(row.getString(3)))
                                        : Optional.empty()),
                        askedAt - OVERLAP_MS)
                .forEach(this::deliver);
        askedAt = now;
    }

    private synchronized void deliver(Change change) {
        Boolean stood = delivered.getIfPresent(change.id);
        boolean stands = change.notice.isPresent();
        if (stood == null || (stood && !stands)) {
            delivered.put(change.id, stands);
            connected.send(
                    change.playerId,
                    Json.write(
                            stands
                                    ? new Sent("notice", change.notice.get())
                                    : new Withdrawn("notice-withdrawn", change.id)));
        }
    }
}
