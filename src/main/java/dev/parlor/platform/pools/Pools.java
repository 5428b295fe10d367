package dev.parlor.platform.pools;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.stereotype.Component;

/** Starts each {@link Pool}, reports its queue, and closes it before the database does, which its last tasks may read. */
@Component
@DependsOnDatabaseInitialization
public class Pools implements AutoCloseable {
    private static final int CLOSING_SECONDS = 5;

    private final List<Runnable> closers = new CopyOnWriteArrayList<>();
    private final MeterRegistry registry;

    Pools(MeterRegistry registry) {
        this.registry = registry;
    }

    /** First come, first served. */
    public ThreadPoolTaskExecutor start(Pool pool) {
        ThreadPoolTaskExecutor executor = executor(pool.label(), pool.threads, pool.mostWaiting);
        closers.add(executor::shutdown);
        meter(pool.label(), executor::getQueueSize);
        return executor;
    }

    public FairPool startFair(Pool pool) {
        var fair = new FairPool(pool.label(), pool.threads, pool.mostWaiting);
        closers.add(fair::close);
        meter(pool.label(), fair::waiting);
        return fair;
    }

    public void meter(String queue, Supplier<Number> depth) {
        Gauge.builder("parlor.queue.depth", depth)
                .description("Tasks that wait for a thread")
                .tag("queue", queue)
                .register(registry);
    }

    @Override
    public void close() {
        closers.forEach(Runnable::run);
    }

    /** Its shutdown interrupts nothing, since an interrupt during I/O closes H2's file. Idle threads end after a minute. */
    static ThreadPoolTaskExecutor executor(String name, int threads, int mostWaiting) {
        var executor = new ThreadPoolTaskExecutor();
        executor.setThreadNamePrefix(name + "-");
        executor.setDaemon(true);
        executor.setCorePoolSize(threads);
        executor.setMaxPoolSize(threads);
        executor.setAllowCoreThreadTimeOut(true);
        executor.setQueueCapacity(mostWaiting);
        executor.setWaitForTasksToCompleteOnShutdown(true);
        executor.setAwaitTerminationSeconds(CLOSING_SECONDS);
        executor.initialize();
        return executor;
    }
}
