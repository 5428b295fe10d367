package dev.parlor.platform.storage;

import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.locks.LockSupport;
import org.springframework.dao.DataAccessResourceFailureException;

/** The writes that wait for the writing thread, and which of them share its next commit. */
final class WriteQueue {
    record Waiting(Write<?> write, CompletableFuture<Void> durable) {}

    private static final int MAX_PLAIN = 512;
    private static final int MAX_HEAVY = 32;
    private static final int MAX_WAITING = 50_000;

    /** A commit costs about the same for one step as for ten, so under load none begins sooner than this after the last. */
    private static final long PACE_NANOS = 2_000_000;

    private final Queue<Waiting> plain = new ArrayDeque<>();
    private final Queue<Waiting> heavy = new ArrayDeque<>();
    private final Queue<Waiting> background = new ArrayDeque<>();
    private boolean closed;

    private boolean lastWasBackground;
    private long lastTakenAt = System.nanoTime() - PACE_NANOS;

    synchronized CompletableFuture<Void> add(Write<?> write, boolean inBackground) {
        if (closed) {
            return failedFuture(new RejectedExecutionException("shutting down"));
        } else if (size() >= MAX_WAITING) {
            return failedFuture(new DataAccessResourceFailureException("too many writes are waiting"));
        } else if (size() == 0) {
            notifyAll();
        }
        var waiting = new Waiting(write, new CompletableFuture<>());
        (inBackground ? background : write.isHeavy() ? heavy : plain).add(waiting);
        return waiting.durable;
    }

    synchronized int size() {
        return plain.size() + heavy.size() + background.size();
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }

    /** Waits for a batch. It is empty only once the queue is closed, and nothing is left. */
    List<Waiting> take() throws InterruptedException {
        LockSupport.parkNanos(lastTakenAt + PACE_NANOS - System.nanoTime());
        List<Waiting> batch = takeAtOnce();
        lastTakenAt = System.nanoTime();
        return batch;
    }

    /** A background write commits alone, and never twice in a row while others wait. */
    private synchronized List<Waiting> takeAtOnce() throws InterruptedException {
        while (size() == 0 && !closed) {
            wait();
        }
        lastWasBackground = !background.isEmpty() && (size() == background.size() || !lastWasBackground);
        if (lastWasBackground) {
            return List.of(background.remove());
        }
        var batch = new ArrayList<Waiting>();
        move(plain, MAX_PLAIN, batch);
        move(heavy, MAX_HEAVY, batch);
        return batch;
    }

    private static void move(Queue<Waiting> from, int most, List<Waiting> into) {
        for (int moved = 0; moved < most && !from.isEmpty(); moved++) {
            into.add(from.remove());
        }
    }
}
