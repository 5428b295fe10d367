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

/** Has the pending results counted between the commits of moves: at once for a reader, and else a second or two after their end. */
@Component
class StandingsUpdater {
    private static final Logger LOG = LoggerFactory.getLogger(StandingsUpdater.class);

    private final PendingResults pending;
    private final GroupCommit commits;
    private final Executor thread;

    /** The round that has not begun. All who come meanwhile wait for the same. */
    private @Nullable CompletableFuture<Void> next;

    /** How far the next round counts. */
    private long wantedPlace;

    /** A rush of ends has passed by the next look, so counting those that were seen at the last one does not add to it. */
    private long placeAtLastLook;

    StandingsUpdater(PendingResults pending, GroupCommit commits, Pools pools) {
        this.pending = pending;
        this.commits = commits;
        thread = pools.start(Pool.STANDINGS);
    }

    /** Returns once the standings count every result that any server had stored. The caller holds no connection. */
    void await() {
        long last = pending.lastPlace();
        if (last > 0) {
            countUpTo(last).join();
        }
    }

    @Scheduled(fixedDelay = 1_000)
    @SuppressWarnings("FutureReturnValueIgnored") // The next round tries again.
    void keepUp() {
        if (commits.isFailing()) {
            return;
        }
        long seen = placeAtLastLook;
        placeAtLastLook = pending.lastPlace();
        if (seen > 0 && placeAtLastLook > 0) {
            countUpTo(seen).whenComplete((done, failure) -> {
                if (failure != null && !Fault.isTemporary(failure)) {
                    LOG.error("Results could not be counted in the standings", failure);
                }
            });
        }
    }

    private synchronized CompletableFuture<Void> countUpTo(long place) {
        wantedPlace = Math.max(wantedPlace, place);
        if (next == null) {
            next = CompletableFuture.runAsync(this::round, thread);
        }
        return next;
    }

    private synchronized long beginRound() {
        next = null;
        return wantedPlace;
    }

    private void round() {
        long last = beginRound();
        for (boolean more = true; more; ) {
            more = commits.callInBackground(() -> pending.countSlice(last));
        }
    }
}
