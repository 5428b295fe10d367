package dev.parlor.app.cleanup;

import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.Tokens;
import dev.parlor.players.notices.ConnectedPlayers;
import dev.parlor.ranking.boards.PastPeriods;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Runs on every server. Each batch is a commit of its own that locks its rows and looks again, so servers may overlap. */
@Component
class CleanUp {
    /** Up to 10,000 rows of each kind a minute, so that a backlog never keeps the database busy. */
    private static final int MOST_BATCHES = 200;

    private final OldRooms rooms;
    private final UnusedGuests guests;
    private final PastPeriods periods;
    private final Rows rows;
    private final GroupCommit commits;
    private final Tokens tokens;
    private final ConnectedPlayers connected;
    private final Clock clock;
    private long lookedAtSocketsAt;
    private volatile boolean stopping;

    CleanUp(
            OldRooms rooms,
            UnusedGuests guests,
            PastPeriods periods,
            Rows rows,
            GroupCommit commits,
            Tokens tokens,
            ConnectedPlayers connected,
            Clock clock) {
        this.rooms = rooms;
        this.guests = guests;
        this.periods = periods;
        this.rows = rows;
        this.commits = commits;
        this.tokens = tokens;
        this.connected = connected;
        this.clock = clock;
        lookedAtSocketsAt = clock.millis();
    }

    @Scheduled(initialDelay = 60_000, fixedDelay = 60_000)
    synchronized void run() {
        if (commits.isFailing()) {
            return;
        }
        long now = clock.millis();
        guests.noteVisits(tokens.takeVisitors(), now);
        // A socket shows its token once, and may stay open for months.
        if (now - lookedAtSocketsAt > Duration.ofDays(1).toMillis()) {
            guests.noteVisits(connected.ids(), now);
            lookedAtSocketsAt = now;
        }
        repeat(() -> deleteExpired("sign_in_link", now));
        repeat(() -> deleteExpired("admin_token", now));
        repeat(() -> rooms.judgeSome(now));
        repeat(() -> rooms.eraseSome(now));
        repeat(() -> periods.eraseSome(now));
        repeat(() -> guests.judgeSome(now));
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        stopping = true;
    }

    private void repeat(BooleanSupplier batch) {
        int done = 0;
        while (!stopping && done < MOST_BATCHES && batch.getAsBoolean()) {
            done++;
        }
    }

    private boolean deleteExpired(String table, long now) {
        List<String> expired = rows.firstBatch("SELECT hash FROM " + table + " WHERE expires_at <= ?", now);
        if (!expired.isEmpty()) {
            commits.submit(() -> rows.update("DELETE FROM " + table + " WHERE hash IN (:ids)", expired))
                    .join();
        }
        return !expired.isEmpty();
    }
}
