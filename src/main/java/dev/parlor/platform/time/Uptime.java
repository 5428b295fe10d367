package dev.parlor.platform.time;

import dev.parlor.platform.peers.Peers;
import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.storage.GroupCommit;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Knows when nobody could play, because no server was up or the database was not, so that rooms can give that time
 * back. Every server moves one stored heartbeat on, and whoever finds a gap in it stores an outage.
 */
@Component
public class Uptime implements SmartLifecycle {
    private record Outage(long beganAt, long endedAt) {}

    private static final long BEAT_MS = 2_000;

    private final JdbcTemplate jdbc;
    private final GroupCommit commits;
    private final Clock clock;
    private final long longestPauseMs;
    /** After a start or a failed commit, a longer gap in the heartbeat is an outage. With several servers, others keep it shorter. */
    private final long gapAfterBreakMs;
    /** Oldest first. */
    private final List<Outage> outages = new CopyOnWriteArrayList<>();

    private volatile long lastBeat;
    private volatile boolean hadBreak = true;
    private volatile boolean running;
    private CompletableFuture<?> beating = CompletableFuture.completedFuture(true);

    Uptime(JdbcTemplate jdbc, GroupCommit commits, Clock clock, Settings settings, Peers peers) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.clock = clock;
        longestPauseMs = settings.longestPause().toMillis();
        gapAfterBreakMs = peers.areSeveral() ? 2 * BEAT_MS : 0;
    }

    /** Whether {@link #downtime} knows of all up to now. If not, a {@link #beat} must come first. */
    public boolean isCurrent() {
        return !hadBreak && !commits.isFailing() && clock.millis() - lastBeat <= longestPauseMs;
    }

    /** For how many milliseconds between these two times nobody could play. */
    public long downtime(long since, long now) {
        long total = 0;
        for (int index = outages.size() - 1; index >= 0 && outages.get(index).endedAt > since; index--) {
            Outage outage = outages.get(index);
            total += Math.max(0, Math.min(outage.endedAt, now) - Math.max(outage.beganAt, since));
        }
        return total;
    }

    public synchronized CompletableFuture<?> beat() {
        if (beating.isDone()) {
            var news = new AtomicReference<List<Outage>>(List.of());
            hadBreak |= commits.isFailing();
            beating = commits.submit(() -> news.set(storeBeat())).whenComplete((durable, failure) -> {
                if (failure == null) {
                    outages.addAll(Objects.requireNonNull(news.get()));
                    lastBeat = clock.millis();
                }
                hadBreak = failure != null;
            });
        }
        return beating;
    }

    @Scheduled(fixedDelay = BEAT_MS)
    @SuppressWarnings("FutureReturnValueIgnored") // The group commit logs a failure, and the next beat tries again.
    void beatWhileRunning() {
        if (running) {
            beat();
        }
    }

    /** Returns the outages that this server did not know of. */
    private List<Outage> storeBeat() {
        long last = jdbc.query("SELECT beat_at FROM heartbeat FOR UPDATE", (row, index) -> row.getLong(1))
                .get(0);
        long now = Math.max(last, clock.millis());
        if (last > 0 && now - last > (hadBreak ? gapAfterBreakMs : longestPauseMs)) {
            jdbc.update("INSERT INTO outage (began_at, ended_at) VALUES (?, ?)", last, now);
        }
        jdbc.update("UPDATE heartbeat SET beat_at = ?", now);
        return jdbc.query(
                "SELECT began_at, ended_at FROM outage WHERE began_at > ? ORDER BY began_at",
                (row, index) -> new Outage(row.getLong(1), row.getLong(2)),
                outages.isEmpty() ? -1 : outages.get(outages.size() - 1).beganAt);
    }

    @Override
    public void start() {
        hadBreak = true;
        beat().join();
        running = true;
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
