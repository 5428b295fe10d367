package dev.parlor.rooms.pools;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parlor.engine.Computer;
import dev.parlor.engine.events.Command;
import dev.parlor.platform.pools.FairPool;
import dev.parlor.platform.pools.Pool;
import dev.parlor.platform.pools.Pools;
import dev.parlor.rooms.rules.ComputerSeat;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/** Threads for the computer's moves and hints. The more are waiting, the less each thinks; none is ever turned away. */
@Component
public class ComputerPool {
    /** From the question to the answer, the wait in line included. */
    private static final long BUDGET_NANOS = TimeUnit.MILLISECONDS.toNanos(600);

    private final FairPool pool;

    @Autowired
    ComputerPool(Pools pools) {
        this(pools.startFair(Pool.COMPUTER));
    }

    ComputerPool(FairPool pool) {
        this.pool = pool;
    }

    /** The player is the computer's opponent, or the one who asks for a hint. */
    public <S> CompletableFuture<Command> choose(String playerId, Computer<S> computer, S position, ComputerSeat seat) {
        long dueAt = System.nanoTime() + BUDGET_NANOS;
        return pool.submit(
                        playerId,
                        () -> seat.choose(
                                computer, position, ThreadLocalRandom.current(), shareOfTimeUntil(dueAt, playerId)))
                .exceptionallyCompose(failure -> failure instanceof RejectedExecutionException
                        ? completedFuture(seat.choose(computer, position, ThreadLocalRandom.current(), () -> true))
                        : failedFuture(failure));
    }

    /** The time left is shared evenly among the players in line, even if they came later, and then among this player's moves. */
    private BooleanSupplier shareOfTimeUntil(long dueAt, String playerId) {
        long startedAt = System.nanoTime();

        return () -> (System.nanoTime() - startedAt) * pool.tasksOf(playerId) * (1 + pool.askersInLine())
                >= dueAt - startedAt;
    }
}
