package dev.parlor.rooms.pools;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** The few threads that all rooms share. A task may read the database, but never waits for a commit. */
@Component
public class RoomThreads implements AutoCloseable {
    private static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

    private final ThreadPoolExecutor forRooms = pool("room-", Math.max(4, PROCESSORS));
    private final ThreadPoolExecutor forSpectators = pool("gallery-", Math.max(1, PROCESSORS / 2));

    public Executor executor() {
        return forRooms;
    }

    public Executor forSpectators() {
        return forSpectators;
    }

    public void after(long delayMs, Runnable task) {
        CompletableFuture.delayedExecutor(delayMs, TimeUnit.MILLISECONDS, forRooms)
                .execute(task);
    }

    public int waitingForRooms() {
        return forRooms.getQueue().size();
    }

    public int waitingForSpectators() {
        return forSpectators.getQueue().size();
    }

    private static ThreadPoolExecutor pool(String namePrefix, int threadCount) {
        var threads = new CustomizableThreadFactory(namePrefix);
        threads.setDaemon(true);
        return new ThreadPoolExecutor(
                threadCount, threadCount, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), threads);
    }

    @Override
    public void close() {
        forRooms.shutdown();
        forSpectators.shutdown();
        try {
            // Its last tasks may read the database, which closes next.
            forRooms.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
