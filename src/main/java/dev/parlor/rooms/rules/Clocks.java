package dev.parlor.rooms.rules;

import dev.parlor.engine.TimeControl;
import dev.parlor.engine.events.Event;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The two clocks of a game of turns. They run once both seats have moved.
 *
 * @param leftMs by seat, as the current turn began
 * @param lagQuotaMs by seat, how much more lag of the network is forgiven; empty while both quotas are full
 * @param perMoveMs in a game of days, the time that each move has afresh
 */
public record Clocks(long incrementMs, List<Long> leftMs, Optional<List<Long>> lagQuotaMs, Optional<Long> perMoveMs) {
    /** The most that a move is forgiven. */
    public static final long MOST_LAG_MS = 500;

    static final long FULL_QUOTA_MS = 2_000;
    static final long QUOTA_GAIN_MS = 200;
    private static final List<Long> FULL_QUOTAS = List.of(FULL_QUOTA_MS, FULL_QUOTA_MS);

    public static Clocks of(TimeControl control) {
        long increment = Duration.ofSeconds(control.incrementSeconds()).toMillis();
        long start = control.minutes() == 0
                ? increment
                : Duration.ofMinutes(control.minutes()).toMillis();
        return new Clocks(increment, List.of(start, start), Optional.empty(), Optional.empty());
    }

    static Clocks ofDays(int days) {
        long perMove = Duration.ofDays(days).toMillis();
        return new Clocks(0, List.of(perMove, perMove), Optional.empty(), Optional.of(perMove));
    }

    public Clocks after(Step step) {
        for (Event event : step.events()) {
            if (event instanceof RoomEvent.Clocked clocked) {
                return new Clocks(incrementMs, clocked.leftMs(), clocked.lagQuotaMs(), perMoveMs);
            }
        }
        return this;
    }

    public long forgivenMs(int seat, Lag lag) {
        return Math.min(MOST_LAG_MS, lag.serverMs() + Math.min(lag.networkMs(), quotas().get(seat)));
    }

    public RoomEvent.Clocked charge(int seat, long elapsedMs, Lag lag, boolean moved) {
        long forgiven = Math.max(0, Math.min(elapsedMs, forgivenMs(seat, lag)));
        long left = Math.max(0, leftMs.get(seat) - Math.max(0, elapsedMs - forgiven)) + (moved ? incrementMs : 0);
        long quota = quotas().get(seat) - Math.max(0, forgiven - lag.serverMs()) + QUOTA_GAIN_MS;
        List<Long> quotas = with(quotas(), seat, Math.min(FULL_QUOTA_MS, quota));
        return new RoomEvent.Clocked(
                with(leftMs, seat, moved ? perMoveMs.orElse(left) : left),
                Optional.of(quotas).filter(Predicate.not(FULL_QUOTAS::equals)));
    }

    private List<Long> quotas() {
        return lagQuotaMs.orElse(FULL_QUOTAS);
    }

    private static List<Long> with(List<Long> bySeat, int seat, long value) {
        return seat == 0 ? List.of(value, bySeat.get(1)) : List.of(bySeat.get(0), value);
    }
}
