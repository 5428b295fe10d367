package dev.parlor.platform.pools;

import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Threads that take their askers in turn. An asker's tasks run one at a time, so nobody waits behind another's backlog. */
public final class FairPool implements AutoCloseable {
    private record Task<T>(Supplier<T> work, CompletableFuture<T> result) {
        void run() {
            try {
                if (!result.isDone()) {
                    result.complete(work.get());
                }
            } catch (RuntimeException | Error e) {
                result.completeExceptionally(e);
            }
        }
    }

    private static final int CLOSING_SECONDS = 5;

    /** The first of an asker's tasks runs, or has its turn in the executor's queue. */
    private final Map<String, Queue<Task<?>>> byAsker = new HashMap<>();

    private final ThreadPoolExecutor turns;
    private final int mostTasks;
    private int tasks;

    public FairPool(String name, int threadCount, int mostWaiting) {
        turns = Pools.executor(name, threadCount, Integer.MAX_VALUE).getThreadPoolExecutor();
        mostTasks = threadCount + mostWaiting;
    }

    /**
     * Never blocks. If the pool is full or closed, the future has failed with a {@link RejectedExecutionException}. Work whose
     * future is completed while it waits, as by a timeout, is dropped.
     */
    public synchronized <T> CompletableFuture<T> submit(String asker, Supplier<T> work) {
        if (tasks >= mostTasks || turns.isShutdown()) {
            return failedFuture(new RejectedExecutionException("the pool is full or closed"));
        }
        var task = new Task<>(work, new CompletableFuture<>());
        Queue<Task<?>> own = byAsker.computeIfAbsent(asker, first -> new ArrayDeque<>(2));
        own.add(task);
        tasks++;
        if (own.size() == 1) {
            queueTurn(asker, own);
        }
        return task.result;
    }

    /** Waiting or running. */
    public synchronized int tasksOf(String asker) {
        Queue<Task<?>> own = byAsker.get(asker);
        return own == null ? 0 : own.size();
    }

    /** How many askers wait for each thread. */
    public int askersInLine() {
        return turns.getQueue().size() / turns.getCorePoolSize();
    }

    public synchronized int waiting() {
        return Math.max(0, tasks - turns.getActiveCount());
    }

    /** Fails what waits, and lets what runs finish: an interrupt during I/O closes H2's file. */
    @Override
    public void close() {
        failUnfinished();
        awaitThreads();
    }

    /** As {@link #close}, for work that does no I/O and stops when it is interrupted. */
    public void interruptAndClose() {
        failUnfinished();
        turns.shutdownNow();
        awaitThreads();
    }

    private void failUnfinished() {
        List<Task<?>> unfinished;
        synchronized (this) {
            turns.shutdown();
            unfinished = byAsker.values().stream().flatMap(Queue::stream).toList();
        }
        unfinished.forEach(
                task -> task.result.completeExceptionally(new RejectedExecutionException("the pool has closed")));
    }

    private void awaitThreads() {
        try {
            turns.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void queueTurn(String asker, Queue<Task<?>> own) {
        Task<?> next = own.element();
        turns.execute(() -> {
            next.run();
            endTurn(asker, own);
        });
    }

    private synchronized void endTurn(String asker, Queue<Task<?>> own) {
        own.remove();
        tasks--;
        if (own.isEmpty()) {
            byAsker.remove(asker);
        } else if (!turns.isShutdown()) {
            queueTurn(asker, own);
        }
    }
}
