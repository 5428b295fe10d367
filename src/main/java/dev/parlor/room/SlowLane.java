package dev.parlor.room;

import dev.parlor.engine.Game;
import dev.parlor.engine.Refusal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Threads for the decisions of slow games, so that those never hold up another game's rooms. */
@Component
class SlowLane implements AutoCloseable {
    /** At some tens of milliseconds a decision, the last in line waits a second or two. */
    private static final int WAITING_PER_THREAD = 32;

    private final ThreadPoolExecutor pool;

    /** Leaves half the processors to all else. */
    SlowLane() {
        this(Math.max(2, Runtime.getRuntime().availableProcessors() / 2));
    }

    SlowLane(int threadCount) {
        pool = Pools.bounded("slow-game-", threadCount, WAITING_PER_THREAD * threadCount);
    }

    /** A quick game's work runs here and now. A slow one's is refused at once if the lane is full. */
    @SuppressWarnings("FutureReturnValueIgnored") // The nested future is flattened.
    <T> CompletableFuture<T> runFor(Game<?> game, Supplier<CompletableFuture<T>> work) {
        if (!game.isSlow()) {
            return work.get();
        }
        try {
            return CompletableFuture.supplyAsync(work, pool).thenCompose(Function.identity());
        } catch (RejectedExecutionException full) {
            return CompletableFuture.failedFuture(new RefusedException(Refusal.Code.UNAVAILABLE.because(
                    "the server is busy with this game; send it again with the same id")));
        }
    }

    int waiting() {
        return pool.getQueue().size();
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
