package dev.parlor.app.cleanup;

import dev.parlor.platform.cleanup.Cleaner;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.UnusedGuests;
import dev.parlor.players.notices.ConnectedPlayers;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Runs on every server. Each batch is a commit of its own that locks its rows and looks again, so servers may overlap. */
@Component
class CleanUp {
    /** Up to 10,000 rows of each kind a minute, so that a backlog never keeps the database busy. */
    private static final int MOST_BATCHES = 200;

    private final List<Cleaner> cleaners;
    private final UnusedGuests guests;
    private final GroupCommit commits;
    private final ConnectedPlayers connected;
    private final Clock clock;
    private long lookedAtSocketsAt;
    private volatile boolean stopping;

    CleanUp(List<Cleaner> cleaners, UnusedGuests guests, GroupCommit commits, ConnectedPlayers connected, Clock clock) {
        this.cleaners = cleaners;
        this.guests = guests;
        this.commits = commits;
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
        // A socket shows its token once, and may stay open for months.
        boolean socketsAreDue = now - lookedAtSocketsAt > Duration.ofDays(1).toMillis();
        guests.noteVisits(socketsAreDue ? connected.ids() : Set.of(), now);
        if (socketsAreDue) {
            lookedAtSocketsAt = now;
        }
        cleaners.forEach(cleaner -> repeat(cleaner, now));
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        stopping = true;
    }

    private void repeat(Cleaner cleaner, long now) {
        int done = 0;
        while (!stopping && done < MOST_BATCHES && cleaner.cleanSome(now)) {
            done++;
        }
    }
}
