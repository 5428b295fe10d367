package dev.parlor.features.slidingsolver;

import static java.lang.System.Logger.Level.ERROR;

import dev.parlor.games.sliding.Tiles;
import dev.parlor.platform.pools.FairPool;
import dev.parlor.platform.pools.Pool;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;

/** Solves puzzles on a few threads of its own, which take their askers in turn, and refuses what they could not get to soon. */
public final class Solver implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Solver.class.getName());
    private static final long CLOSING_WAIT_MS = 5_000;

    /**
     * What the solver may use.
     *
     * @param queue how many requests may wait for a thread
     * @param budget how long one request may search for a shortest solution, once it has a thread
     */
    public record Limits(int threads, int queue, Duration budget) {
        public static Limits standard() {
            return new Limits(Pool.SOLVER.threads, Pool.SOLVER.mostWaiting, Duration.ofSeconds(2));
        }
    }

    private final Planner planner = new Planner();
    private final CompletableFuture<Void> tablesReady = new CompletableFuture<>();
    private final Duration budget;
    private final FairPool pool;
    private final Thread loader;

    /** Returns at once. The 4x4 tables are read from the folder, or built and put there, in the background. */
    public static Solver start(Path cacheFolder, Limits limits) {
        return start(new TableCache(cacheFolder, Partition.FIFTEEN)::loadOrBuild, limits);
    }

    /** Builds nothing in the background, so its 4x4 solutions are short but not the shortest. */
    static Solver withoutLargeTables(Limits limits) {
        return start(
                () -> {
                    throw new CancellationException();
                },
                limits);
    }

    static Solver start(Supplier<PatternTables> largeTables, Limits limits) {
        var solver = new Solver(largeTables, limits);
        solver.loader.start();
        return solver;
    }

    private Solver(Supplier<PatternTables> largeTables, Limits limits) {
        // These take milliseconds, so small boards get shortest solutions from the first request on.
        planner.use(PatternTables.build(Partition.THREE));
        planner.use(PatternTables.build(Partition.EIGHT));
        budget = limits.budget();
        pool = new FairPool(Pool.SOLVER.label(), limits.threads(), limits.queue());
        loader = new Thread(() -> load(largeTables), "solver-tables");
        loader.setDaemon(true);
    }

    /**
     * Never blocks. When the queue is full or the solver closed, the future has already failed with a {@link
     * RejectedExecutionException}. A request that is cancelled while it waits is not searched.
     */
    public CompletableFuture<Solution> solve(Tiles tiles) {
        return solve("", tiles, List.of());
    }

    /**
     * As {@link #solve(Tiles)}, with an answer no longer than the known cells, if they solve the board. A client that
     * sends the rest of its last solution gets ever shorter ones, even from a server that has never seen it.
     */
    public CompletableFuture<Solution> solve(String asker, Tiles tiles, List<Integer> known) {
        List<Integer> cells = List.copyOf(known);
        return pool.submit(asker, () -> planner.solve(tiles, cells, budget));
    }

    int waiting() {
        return pool.waiting();
    }

    int requestsOf(String asker) {
        return pool.tasksOf(asker);
    }

    /** Completes once a 4x4 can get a shortest solution. */
    public CompletableFuture<Void> tablesReady() {
        return tablesReady.copy();
    }

    /** Stops the build and the searches, and fails their futures. */
    @Override
    public void close() {
        loader.interrupt();
        pool.interruptAndClose();
        try {
            loader.join(CLOSING_WAIT_MS);

        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void load(Supplier<PatternTables> largeTables) {
        try {
            planner.use(largeTables.get());
            tablesReady.complete(null);
        } catch (CancellationException e) {
            tablesReady.cancel(false);
        } catch (RuntimeException | OutOfMemoryError e) {
            LOG.log(ERROR, "The solver has no tables, so its 4x4 solutions will not be the shortest", e);
            tablesReady.completeExceptionally(e);
        }
    }
}
