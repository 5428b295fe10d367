package dev.parlor.platform.pools;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Runs the reads whose cost grows with what is stored, so that they take few connections and processors, and take turns. */
@Component
public class ReadPool {

    /** The asker of an HTTP request cannot be seen to leave, and is taken to have left by then. */
    private static final int LONGEST_WAIT_SECONDS = 20;

    private final FairPool pool;

    ReadPool(Pools pools) {
        pool = pools.startFair(Pool.READS);
    }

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
}
