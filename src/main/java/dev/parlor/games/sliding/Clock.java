package dev.parlor.games.sliding;

import org.jspecify.annotations.Nullable;

/**
 * A run's stopwatch. Moments are epoch milliseconds.
 *
 * @param lookUntil when it starts by itself; null in practice, and once it has started
 * @param timeMs the time of the solve, once there is one
 */
record Clock(
        @Nullable Long lookUntil,
        @Nullable Long startedAt,
        @Nullable Long timeMs) {
    private static final long JITTER_ALLOWANCE_MS = 250;

    /** A socket that stalls at the start makes the server's time too short. A page that is behind by more has slept. */
    private static final long LONGEST_STALL_MS = 60_000;

    Clock started(long at) {
        return new Clock(null, at, null);
    }

    Clock stopped(long solveMs) {
        return new Clock(null, startedAt, solveMs);
    }

    Clock shifted(long gapMs) {
        return new Clock(
                lookUntil == null ? null : lookUntil + gapMs, startedAt == null ? null : startedAt + gapMs, timeMs);
    }

    /** The time of a run that ends now: the client's where it is near the server's, or longer, so that the network decides nothing. */
    long read(long now, @Nullable Long clientMs) {
        long serverMs = startedAt == null ? 0 : Math.max(0, now - startedAt);
        if (clientMs != null
                && clientMs >= 0
                && clientMs >= serverMs - JITTER_ALLOWANCE_MS
                && clientMs <= serverMs + LONGEST_STALL_MS) {
            return clientMs;
        }
        return serverMs;
    }
}
