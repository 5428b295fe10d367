package dev.parlor.rooms.socket;

import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;

/** Measures one socket's round trip. The time of a ping stays here, so that no pong can claim another. */
final class LagTracker {
    private long lastPing;
    private long sentAtNanos;
    private boolean awaited;
    private long lagMs;

    /** The payload of a ping that is sent now. */
    synchronized ByteBuffer ping() {
        sentAtNanos = System.nanoTime();
        awaited = true;
        return ByteBuffer.allocate(Long.BYTES).putLong(0, ++lastPing);
    }

    /** Only the first answer to the last ping counts. Some clients pong unasked. */
    synchronized void ponged(ByteBuffer payload) {
        if (awaited && payload.remaining() == Long.BYTES && payload.getLong() == lastPing) {
            awaited = false;
            lagMs = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - sentAtNanos);
        }
    }

    synchronized long lagMs() {
        return lagMs;
    }
}
