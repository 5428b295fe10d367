package dev.parlor.journal;

import dev.parlor.settings.Settings;
import dev.parlor.storage.GroupCommit;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Knows when no server was up, from a stored heartbeat, so that rooms can give that time back. */
@Component
public class Uptime implements SmartLifecycle {
    private record Outage(long beganAt, long endedAt) {}

    private final JdbcTemplate jdbc;
    private final GroupCommit commits;
    private final Clock clock;
    private final long longestPauseMs;
    /** Oldest first. */
    private final List<Outage> outages = new CopyOnWriteArrayList<>();

    private volatile long lastBeat;
    private volatile boolean running;

    Uptime(JdbcTemplate jdbc, GroupCommit commits, Clock clock, Settings settings) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.clock = clock;
        this.longestPauseMs = settings.longestPause().toMillis();
    }

    /** For how many milliseconds between these two times no server was up. */
    public long downtime(long since, long now) {
        if (now - lastBeat > longestPauseMs) {
            beat();
        }
        long total = 0;
        for (int index = outages.size() - 1; index >= 0 && outages.get(index).endedAt > since; index--) {
            Outage outage = outages.get(index);
            total += Math.max(0, Math.min(outage.endedAt, now) - Math.max(outage.beganAt, since));
        }
        return total;
    }

    @Scheduled(fixedDelay = 2_000)
    @SuppressWarnings("FutureReturnValueIgnored") // The group commit logs a failure, and the next beat tries again.
    synchronized void beat() {
        if (running) {
            store(clock.millis() - lastBeat > longestPauseMs);
        }
    }

    @Override
    public synchronized void start() {
        outages.clear();
        outages.addAll(jdbc.query(
                "SELECT began_at, ended_at FROM outage ORDER BY began_at",
                (row, index) -> new Outage(row.getLong(1), row.getLong(2))));
        List<Long> stored = jdbc.query("SELECT beat_at FROM heartbeat", (row, index) -> row.getLong(1));
        lastBeat = stored.isEmpty() ? 0 : stored.get(0);
        store(!stored.isEmpty()).join();
        running = true;
    }

    private CompletableFuture<Void> store(boolean afterOutage) {
        var gap = new Outage(lastBeat, Math.max(lastBeat, clock.millis()));
        boolean wasDown = afterOutage && gap.endedAt > gap.beganAt;
        if (wasDown) {
            outages.add(gap);
        }
        lastBeat = gap.endedAt;
        return commits.submit(() -> {
            if (jdbc.update("UPDATE heartbeat SET beat_at = ?", gap.endedAt) == 0) {
                jdbc.update("INSERT INTO heartbeat (id, beat_at) VALUES (1, ?)", gap.endedAt);
            }
            if (wasDown) {
                jdbc.update("INSERT INTO outage (began_at, ended_at) VALUES (?, ?)", gap.beganAt, gap.endedAt);
            }
        });
    }

    @Override
    public void stop() {
        running = false;
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** Just before the port opens, so that start-up counts as downtime. */
    @Override
    public int getPhase() {
        return WebServerApplicationContext.START_STOP_LIFECYCLE_PHASE - 1;
    }
}
