package dev.parlor.platform.storage;

import static java.util.Objects.requireNonNull;

import dev.parlor.platform.storage.WriteQueue.Waiting;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.jdbc.support.JdbcTransactionManager;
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

    private static final Logger LOG = LoggerFactory.getLogger(GroupCommit.class);

    private static final int COLLISION_RETRIES = 3;

    private final WriteQueue queue = new WriteQueue();
    private final Thread thread = new Thread(this::writeUntilClosed, "group-commit");
    /** What the committed part of the present batch has asked to be run once it is on disk. */
    private final List<Runnable> afterSync = new ArrayList<>();

    private final TransactionTemplate withJpa;
    private final TransactionTemplate withoutJpa;
    private final Connections connections;
    private final Database database;
    private final Timer commitTime;

    private volatile boolean failing;

    GroupCommit(TransactionTemplate transactions, Connections connections, Database database, MeterRegistry registry) {
        commitTime = Timer.builder("parlor.commit")
                .description("One transaction of writes, and its sync")
                .register(registry);
        this.database = database;
        withJpa = transactions;
        withoutJpa = new TransactionTemplate(new JdbcTransactionManager(connections));
        this.connections = connections;
        connections.reserveOneFor(thread);
        thread.setDaemon(true);
        thread.start();
    }

    /** The work runs in a transaction, and may run again if that is rolled back for another write's sake. */
    public CompletableFuture<Void> submit(Runnable work) {
        return queue.add(Write.of(work), false);
    }

    public <T> CompletableFuture<Void> submit(Write.Writer<T> writer, T item) {
        return queue.add(new Write<>(writer, item), false);
    }

    /** Waits until the work is durable, and returns what its last run gave. */
    public <T> T call(Supplier<T> work) {
        return call(work, false);
    }

    /** As {@link #call}, for a small slice of long work. It has a transaction of its own, and a move waits for at most one. */
    public <T> T callInBackground(Supplier<T> work) {
        return call(work, true);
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
        return queue.size();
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
        queue.close();
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private <T> T call(Supplier<T> work, boolean inBackground) {
        var result = new AtomicReference<T>();
        queue.add(Write.of(() -> result.set(work.get())), inBackground).join();
        return requireNonNull(result.get());
    }

    private void writeUntilClosed() {
        try {
            for (List<Waiting> batch = queue.take(); !batch.isEmpty(); batch = queue.take()) {
                write(batch);
            }
        } catch (InterruptedException e) {
            queue.close();
        }
    }

    private void write(List<Waiting> batch) {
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
            batch.forEach(waiting -> waiting.durable().complete(null));
        } catch (SQLException | RuntimeException | Error e) {
            if (!failing) {
                LOG.error("The database takes no writes, so players are refused until it does", e);
            }
            failing = true;
            var outage = new DataAccessResourceFailureException("the database failed a commit", e);
            batch.forEach(waiting -> waiting.durable().completeExceptionally(outage));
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
    private void commitOrSplit(List<Waiting> batch, int retries) {
        List<? extends Write<?>> writes = batch.stream().map(Waiting::write).toList();
        TransactionTemplate transactions = writes.stream().anyMatch(Write::usesJpa) ? withJpa : withoutJpa;
        try {
            transactions.executeWithoutResult(transaction -> {
                database.beginWrite(connections);
                Write.all(writes);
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
                batch.get(0).durable().completeExceptionally(e);
            }
        }
    }
}
