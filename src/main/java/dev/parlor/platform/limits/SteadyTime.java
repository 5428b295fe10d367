package dev.parlor.platform.limits;

import io.github.bucket4j.TimeMeter;
import java.time.Clock;
import java.util.concurrent.TimeUnit;

/** The clock, less any step back: a bucket would else stay empty until the clock had caught up again. */
final class SteadyTime implements TimeMeter {
    private final Clock clock;
    private long lastReading;
    private long elapsedMs;

    SteadyTime(Clock clock) {
        this.clock = clock;
        lastReading = clock.millis();
    }

    @Override
    public synchronized long currentTimeNanos() {
        long reading = clock.millis();
        elapsedMs += Math.max(0, reading - lastReading);
        lastReading = reading;
        return TimeUnit.MILLISECONDS.toNanos(elapsedMs);
    }

    @Override
    public boolean isWallClockBased() {
        return false;
    }
}
