package dev.parlor.ranking.boards;

import dev.parlor.platform.pools.Pool;
import dev.parlor.platform.pools.Pools;
import dev.parlor.platform.storage.Fault;
import dev.parlor.platform.storage.GroupCommit;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Has the pending results counted between the commits of moves: each second, and at once for a reader. */
@Component
class StandingsUpdater {
    private static final Logger LOG = LoggerFactory.getLogger(StandingsUpdater.class);

    private final PendingResults pending;
    private final GroupCommit commits;
    private final Executor thread;

    /** The round that has not begun. All who come meanwhile wait for the same. */
    private @Nullable CompletableFuture<Void> next;

    StandingsUpdater(PendingResults pending, GroupCommit commits, Pools pools) {
        this.pending = pending;
        this.commits = commits;
        thread = pools.start(Pool.STANDINGS);
    }

    /** Returns once the standings count every result that any server had stored. The caller holds no connection. */
    void await() {
        if (pending.lastPlace() > 0) {
            nextRound().join();
        }
    }

    @Scheduled(fixedDelay = 1_000)
    @SuppressWarnings("FutureReturnValueIgnored") // The next round tries again.
    void keepUp() {
        if (!commits.isFailing() && pending.lastPlace() > 0) {
            nextRound().whenComplete((done, failure) -> {
                if (failure != null && !Fault.isTemporary(failure)) {
                    LOG.error("Results could not be counted in the standings", failure);
                }
            });
        }
    }

    private synchronized CompletableFuture<Void> nextRound() {
        if (next == null) {
            next = CompletableFuture.runAsync(this::round, thread);
        }
        return next;
    }

    private void round() {
        synchronized (this) {
            next = null;
        }
        long last = pending.lastPlace();
        for (boolean more = last > 0; more; ) {
            more = commits.callInBackground(() -> pending.countSlice(last));
        }
    }
}
