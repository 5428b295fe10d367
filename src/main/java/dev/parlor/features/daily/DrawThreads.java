package dev.parlor.features.daily;

import dev.parlor.platform.pools.Pool;
import dev.parlor.platform.pools.Pools;
import java.util.concurrent.Executor;
import org.springframework.stereotype.Component;

/** The one pool for all that is drawn by the calendar. It is no {@link Executor} itself, which Spring would take for its own. */
@Component
public class DrawThreads {
    private final Executor executor;

    DrawThreads(Pools pools) {
        executor = pools.start(Pool.DAILY_DRAWS);
    }

    public Executor executor() {
        return executor;
    }
}
