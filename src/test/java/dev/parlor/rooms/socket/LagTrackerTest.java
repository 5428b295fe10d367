package dev.parlor.rooms.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class LagTrackerTest {
    private final LagTracker lag = new LagTracker();

    @Test
    void lagIsTheTimeToTheFirstAnswerOfTheLastPing() {
        ByteBuffer earlier = lag.ping();
        ByteBuffer last = lag.ping();
        letPass(20);

        lag.ponged(earlier);
        assertThat(lag.lagMs()).isZero();

        lag.ponged(last.duplicate());
        long measured = lag.lagMs();
        assertThat(measured).isGreaterThanOrEqualTo(20);

        letPass(5);
        lag.ponged(last);
        assertThat(lag.lagMs()).isEqualTo(measured);
    }

    private static void letPass(long ms) {
        long since = System.nanoTime();
        await().until(() -> System.nanoTime() - since > TimeUnit.MILLISECONDS.toNanos(ms));
    }
}
