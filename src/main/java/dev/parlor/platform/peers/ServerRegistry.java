package dev.parlor.platform.peers;

import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Ids;
import java.time.Clock;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.context.annotation.Profile;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Which servers are up, by their heartbeats in the database. Unlike a message over Redis, those cannot be lost. */
@Component
@Profile(Peers.PROFILE)
public class ServerRegistry {
    private static final long FORGET_AFTER_MS = 60_000;

    private final String ownId;
    private final JdbcTemplate jdbc;
    private final GroupCommit commits;
    private final Clock clock;
    private volatile Map<String, Long> others = Map.of();

    ServerRegistry(JdbcTemplate jdbc, GroupCommit commits, Clock clock) {
        ownId = Ids.next(clock.millis());
        this.jdbc = jdbc;
        this.commits = commits;
        this.clock = clock;
    }

    /** When each other server last showed that it was up. */
    public Map<String, Long> others() {
        return others;
    }

    String ownId() {
        return ownId;
    }

    @Scheduled(fixedDelay = 2_000)
    @SuppressWarnings("FutureReturnValueIgnored") // The group commit logs a failure, and the next beat tries again.
    void beat() {
        commits.submit(() -> {
            long now = clock.millis();
            if (jdbc.update("UPDATE server SET beat_at = ? WHERE id = ?", now, ownId) == 0) {
                jdbc.update("DELETE FROM server WHERE beat_at < ?", now - FORGET_AFTER_MS);
                jdbc.update("INSERT INTO server (id, beat_at) VALUES (?, ?)", ownId, now);
            }
            others = jdbc
                    .query(
                            "SELECT id, beat_at FROM server WHERE id <> ?",
                            (row, index) -> Map.entry(row.getString(1), row.getLong(2)),
                            ownId)
                    .stream()
                    .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
        });
    }
}
