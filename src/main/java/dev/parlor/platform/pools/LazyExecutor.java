package dev.parlor.platform.pools;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * For a flood of tiny tasks, where waking a thread costs as much as running one. It wakes one thread at a time, and a thread that is
 * awake takes all that it can. A task that blocks holds up no other, since the next thread is woken before it begins.
 */
public final class LazyExecutor implements Executor {
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean waking = new AtomicBoolean();
    private final Executor threads;

    public LazyExecutor(Executor threads) {
        this.threads = threads;
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        wakeOne();
    }

    private void wakeOne() {
        if (!tasks.isEmpty() && waking.compareAndSet(false, true)) {
            threads.execute(this::runAll);
        }
    }

    private void runAll() {
        waking.set(false);
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            wakeOne();
            task.run();
        }
    }
}
