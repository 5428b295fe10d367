package dev.parlor.room;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** The few threads that all rooms share. A task may read the database, but never waits for a commit. */
@Component
class Workers implements AutoCloseable {
    private final ExecutorService pool;

    Workers() {
        var threads = new CustomizableThreadFactory("room-");
        threads.setDaemon(true);
        pool = Executors.newFixedThreadPool(Math.max(4, Runtime.getRuntime().availableProcessors()), threads);
    }

    Executor executor() {
        return pool;
    }

    void after(long delayMs, Runnable task) {
        CompletableFuture.delayedExecutor(delayMs, TimeUnit.MILLISECONDS, pool).execute(task);
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
