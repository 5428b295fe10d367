package dev.parlor.players.identity;

import dev.parlor.platform.pools.Pool;
import dev.parlor.platform.pools.Pools;
import java.util.concurrent.Executor;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Does what must wait until the present transaction has committed. */
@Component
class AfterCommit {
    private final Executor listeners;

    private final ApplicationEventPublisher events;

    AfterCommit(ApplicationEventPublisher events, Pools pools) {
        listeners = pools.start(Pool.PLAYER_CHANGES);
        this.events = events;
    }

    void onCommit(Runnable updateCache) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            // Spring only logs a failure here, whereas one in afterCommit would make the batch run again.
            @Override
            public void afterCompletion(int status) {
                if (status == STATUS_COMMITTED) {
                    updateCache.run();
                }
            }
        });
    }

    void onCommit(Runnable updateCache, Object event) {
        onCommit(() -> {
            updateCache.run();
            listeners.execute(() -> events.publishEvent(event));
        });
    }
}
