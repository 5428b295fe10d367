package dev.parlor.rooms.pools;

import dev.parlor.platform.pools.Pool;
import dev.parlor.platform.pools.Pools;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.stereotype.Component;

/** The few threads that all rooms share. A task may read the database, but never waits for a commit. */
@Component
public class RoomThreads {
    private final ThreadPoolTaskExecutor forRooms;
    private final Executor forSpectators;

    RoomThreads(Pools pools) {
        forRooms = pools.start(Pool.ROOMS);
        forSpectators = pools.start(Pool.SPECTATORS);
    }

    public Executor executor() {
        return forRooms.getThreadPoolExecutor();
    }

    public Executor forSpectators() {
        return forSpectators;
    }

    public void after(long delayMs, Runnable task) {
        CompletableFuture.delayedExecutor(delayMs, TimeUnit.MILLISECONDS, executor())
                .execute(task);
    }
}
