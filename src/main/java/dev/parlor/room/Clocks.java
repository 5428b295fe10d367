package dev.parlor.room;

import dev.parlor.engine.Event;
import dev.parlor.engine.TimeControl;
import java.time.Duration;
import java.util.List;

/**
 * The two clocks of a game of turns. They run once both seats have moved.
 *
 * @param leftMs by seat, as the current turn began
 */
public record Clocks(long incrementMs, List<Long> leftMs) {
    /** The most that a move is forgiven for its way through the network. */
    static final long MOST_LAG_MS = 500;

    static Clocks of(TimeControl control) {
        long start = Duration.ofMinutes(control.minutes()).toMillis();
        return new Clocks(Duration.ofSeconds(control.incrementSeconds()).toMillis(), List.of(start, start));
    }

    Clocks after(Step step) {
        for (Event event : step.events()) {
            if (event instanceof RoomEvent.Clocked clocked) {
                return new Clocks(incrementMs, clocked.leftMs());
            }
        }
        return this;
    }

    RoomEvent.Clocked charge(int seat, long spentMs, boolean moved) {
        long left = Math.max(0, leftMs.get(seat) - spentMs) + (moved ? incrementMs : 0);
        return new RoomEvent.Clocked(seat == 0 ? List.of(left, leftMs.get(1)) : List.of(leftMs.get(0), left));
    }
}
