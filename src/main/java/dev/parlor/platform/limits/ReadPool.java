package dev.parlor.platform.limits;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.stereotype.Component;

/** Runs the reads whose cost grows with what is stored, so that they take few connections and processors, and take turns. */
@Component
@DependsOnDatabaseInitialization
public class ReadPool implements AutoCloseable {
    private static final int MOST_WAITING = 20_000;

    /** The asker of an HTTP request cannot be seen to leave, and is taken to have left by then. */
    private static final int LONGEST_WAIT_SECONDS = 20;

    /** Leaves half the processors, and most of the ten connections, to all else. */
    private final FairPool pool = new FairPool(
            "read-", Math.max(2, Math.min(4, Runtime.getRuntime().availableProcessors() / 2)), MOST_WAITING);

    public <T> CompletableFuture<T> submit(String asker, Supplier<T> read) {
        return pool.submit(asker, read);
    }

    /** Waits for the answer. The read must not call this pool itself. */
    public <T> T call(String asker, Supplier<T> read) {
        long since = System.nanoTime();
        return submit(asker, () -> {
                    if (System.nanoTime() - since > TimeUnit.SECONDS.toNanos(LONGEST_WAIT_SECONDS)) {
                        throw new RejectedExecutionException("a read waited too long for its turn");
                    }
                    return read.get();
                })
                .join();
    }

    public int waiting() {
        return pool.waiting();
    }

    @Override
    public void close() {
        pool.close();
    }
}
