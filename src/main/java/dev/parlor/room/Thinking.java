package dev.parlor.room;

import dev.parlor.engine.Command;
import dev.parlor.engine.Computer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.springframework.stereotype.Component;

/** Threads for the computer's moves and hints. The more are waiting, the less each thinks; none is ever turned away. */
@Component
class Thinking implements AutoCloseable {
    /** From the question to the answer, the wait in line included. */
    private static final long BUDGET_NANOS = TimeUnit.MILLISECONDS.toNanos(600);

    private static final int MOST_WAITING = 1_000;

    private final ThreadPoolExecutor pool;

    /** Leaves half the processors to all else. */
    Thinking() {
        this(Math.max(1, Runtime.getRuntime().availableProcessors() / 2));
    }

    Thinking(int threadCount) {
        pool = Pools.bounded("computer-", threadCount, MOST_WAITING);
    }

    <S> CompletableFuture<Command> choose(Computer<S> computer, S position, Computer.Level level) {
        long dueAt = System.nanoTime() + BUDGET_NANOS;
        try {
            return CompletableFuture.supplyAsync(
                    () -> computer.choose(position, level, ThreadLocalRandom.current(), shareOfTimeUntil(dueAt)), pool);
        } catch (RejectedExecutionException full) {
            return CompletableFuture.completedFuture(
                    computer.choose(position, level, ThreadLocalRandom.current(), () -> true));
        }
    }

    /** The time left is shared evenly with those in line, even if they came after the thinking began. */
    private BooleanSupplier shareOfTimeUntil(long dueAt) {
        long startedAt = System.nanoTime();
        return () -> {
            int sharers = 1 + pool.getQueue().size() / pool.getCorePoolSize();
            return (System.nanoTime() - startedAt) * sharers >= dueAt - startedAt;
        };
    }

    int waiting() {
        return pool.getQueue().size();
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
