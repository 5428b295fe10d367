package dev.parlor.room;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Thread pools that do not keep the program from ending. */
final class Pools {
    private Pools() {}

    /** Rejects work once so many tasks are waiting. */
    static ThreadPoolExecutor bounded(String namePrefix, int threadCount, int mostWaiting) {
        var threads = new CustomizableThreadFactory(namePrefix);
        threads.setDaemon(true);
        return new ThreadPoolExecutor(
                threadCount, threadCount, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(mostWaiting), threads);
    }

    static ThreadPoolExecutor unbounded(String namePrefix, int threadCount) {
        return bounded(namePrefix, threadCount, Integer.MAX_VALUE);
    }
}
