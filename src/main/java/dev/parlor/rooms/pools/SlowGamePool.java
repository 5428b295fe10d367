package dev.parlor.rooms.pools;

import dev.parlor.engine.Refusal;
import dev.parlor.engine.Rules;
import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.pools.FairPool;
import dev.parlor.platform.pools.Pool;
import dev.parlor.platform.pools.Pools;
import dev.parlor.rooms.rules.RefusedException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Threads for the decisions of slow games, so that those never hold up another game's rooms, nor one player's another's. */
@Component
public class SlowGamePool {

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final FairPool pool;
    private final Limits limits;

    SlowGamePool(Pools pools, Limits limits) {
        pool = pools.startFair(Pool.SLOW_GAMES);
        this.limits = limits;
    }

    /** A quick game's work runs here and now. A slow one's is refused at once if the lane is full. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public // The nested future is flattened.
    <T> CompletableFuture<T> runFor(
            Rules<?> rules, String playerId, BooleanSupplier hasLeft, Supplier<CompletableFuture<T>> work) {
        if (!rules.isSlow()) {
            return work.get();
        } else if (limits.reached(Count.SLOW_COMMANDS, () -> pool.tasksOf(playerId))) {
            throw RefusedException.tooMany(Count.SLOW_COMMANDS.explanation());
        }
        return pool.submit(playerId, () -> runCharging(playerId, hasLeft, work)).thenCompose(Function.identity());
    }

    int waiting() {
        return pool.waiting();
    }

    /** Processor time is charged, so that a busy machine costs a player nothing more. */
    private <T> T runCharging(String playerId, BooleanSupplier hasLeft, Supplier<T> work) {
        if (hasLeft.getAsBoolean()) {
            throw new RefusedException(Refusal.Code.UNAVAILABLE.because("the socket closed before this had its turn"));
        } else if (limits.isSpent(Rate.PHYSICS_MS, playerId)) {
            throw RefusedException.tooMany(Rate.PHYSICS_MS.explanation());
        }
        long before = THREADS.getCurrentThreadCpuTime();
        try {
            return work.get();
        } finally {
            limits.spend(
                    Rate.PHYSICS_MS,
                    playerId,
                    TimeUnit.NANOSECONDS.toMillis(THREADS.getCurrentThreadCpuTime() - before));
        }
    }
}
