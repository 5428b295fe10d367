package dev.parlor.platform.storage;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Every write goes through here. Whatever arrives during one commit shares the next transaction and its sync, and a
 * write's future completes only once it is on disk. Futures complete on the one writing thread, so whoever has more
 * than a moment's work to do afterwards moves to another.
 */
@Component
@DependsOnDatabaseInitialization
public class GroupCommit implements AutoCloseable {
    /** Writes all of a batch's items of one kind. After a failure it is called again, with each half of them. */
    public interface Writer<T> {
        void write(List<T> items);
    }

    private record Write<T>(Writer<T> writer, T item, CompletableFuture<Void> durable) {}

    private static final Logger LOG = LoggerFactory.getLogger(GroupCommit.class);
    private static final int MAX_BATCH = 512;
    private static final int COLLISION_RETRIES = 3;
    private static final int MAX_WAITING = 50_000;
    private static final Writer<Runnable> RUN_EACH = work -> work.forEach(Runnable::run);

    private final BlockingQueue<Write<?>> waiting = new LinkedBlockingQueue<>(MAX_WAITING);
    private final Thread thread = new Thread(this::writeUntilClosed, "group-commit");
    /** What the committed part of the present batch has asked to be run once it is on disk. */
    private final List<Runnable> afterSync = new ArrayList<>();

    private final TransactionTemplate transactions;
    private final Connections connections;
    private final Database database;
    private final Timer commitTime;
    private volatile boolean closed;
    private volatile boolean failing;

    GroupCommit(TransactionTemplate transactions, Connections connections, Database database, MeterRegistry registry) {
        commitTime = Timer.builder("parlor.commit")
                .description("One transaction of writes, and its sync")
                .register(registry);
        this.database = database;
        this.transactions = transactions;
        this.connections = connections;
        connections.reserveOneFor(thread);
        thread.setDaemon(true);
        thread.start();
    }

    /** The work runs in a transaction, and may run again if that is rolled back for another write's sake. */
    public CompletableFuture<Void> submit(Runnable work) {
        return submit(RUN_EACH, work);
    }

    /** Waits until the work is durable, and returns what its last run gave. */
    public <T> T call(Supplier<T> work) {
        var result = new AtomicReference<T>();
        submit(() -> result.set(work.get())).join();
        return requireNonNull(result.get());
    }

    public <T> CompletableFuture<Void> submit(Writer<T> writer, T item) {
        var write = new Write<>(writer, item, new CompletableFuture<>());
        if (closed || !waiting.offer(write)) {
            write.durable.completeExceptionally(
                    closed
                            ? new RejectedExecutionException("shutting down")
                            : new DataAccessResourceFailureException("too many writes are waiting"));
        }
        return write.durable;
    }

    /** For a write's own use. The action runs on the writing thread once the write is on disk, unless the server fails first. */
    public void whenDurable(Runnable action) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                afterSync.add(action);
            }
        });
    }

    public int waiting() {
        return waiting.size();
    }

    /** Whether the database failed the last batch. The heartbeat tries it again every two seconds. */
    public boolean isFailing() {
        return failing;
    }

    boolean isRunning() {
        return thread.isAlive();
    }

    /** Waits for the thread instead of interrupting it: an interrupt during I/O closes H2's file. */
    @Override
    public void close() {
        closed = true;
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void writeUntilClosed() {
        try {
            while (!closed || !waiting.isEmpty()) {
                Write<?> first = waiting.poll(100, TimeUnit.MILLISECONDS);
                if (first != null) {
                    var batch = new ArrayList<Write<?>>(List.of(first));
                    waiting.drainTo(batch, MAX_BATCH - 1);
                    write(batch);
                }
            }
        } catch (InterruptedException e) {
            closed = true;
        }
    }

    private void write(List<Write<?>> batch) {
        try {
            long startedAt = System.nanoTime();
            commitOrSplit(batch, COLLISION_RETRIES);
            database.sync();
            commitTime.record(System.nanoTime() - startedAt, TimeUnit.NANOSECONDS);
            if (failing) {
                LOG.info("The database takes writes again");
            }
            failing = false;
            afterSync.forEach(GroupCommit::runLogging);
            batch.forEach(write -> write.durable.complete(null));
        } catch (SQLException | RuntimeException | Error e) {
            if (!failing) {
                LOG.error("The database takes no writes, so players are refused until it does", e);
            }
            failing = true;
            var outage = new DataAccessResourceFailureException("the database failed a commit", e);
            batch.forEach(write -> write.durable.completeExceptionally(outage));
            recover();
        }
        afterSync.clear();
    }

    private static void runLogging(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            LOG.error("Something that was to follow a commit failed", e);
        }
    }

    private void recover() {
        try {
            database.recover(connections);
        } catch (SQLException | RuntimeException | Error e) {
            LOG.debug("The database has not recovered; the next failed commit tries again", e);
        }
        connections.replaceAll();
    }

    /** Halves a failed batch until the write at fault stands alone, so that the others succeed. */
    private void commitOrSplit(List<Write<?>> batch, int retries) {
        try {
            transactions.executeWithoutResult(transaction -> {
                var byWriter = new LinkedHashMap<Writer<?>, List<Object>>();
                batch.forEach(write -> byWriter.computeIfAbsent(write.writer, writer -> new ArrayList<>())
                        .add(write.item));
                byWriter.forEach(GroupCommit::writeItems);
            });
        } catch (RuntimeException e) {
            Fault fault = Fault.of(e);
            if (fault == Fault.OF_THE_DATABASE) {
                throw e;
            } else if (batch.size() > 1) {
                commitOrSplit(batch.subList(0, batch.size() / 2), retries);
                commitOrSplit(batch.subList(batch.size() / 2, batch.size()), retries);
            } else if (fault == Fault.COLLISION && retries > 0) {
                commitOrSplit(batch, retries - 1);
            } else {
                batch.get(0).durable.completeExceptionally(e);
            }
        }
    }

    @SuppressWarnings("unchecked") // submit pairs each item with a writer of its type.
    private static <T> void writeItems(Writer<T> writer, List<Object> items) {
        writer.write((List<T>) items);
    }
}
