package dev.parlor.players.identity;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Does what must wait until the present transaction has committed. */
@Component
class AfterCommit implements AutoCloseable {
    /** Listeners tell every room, or close sockets, and the thread that commits must wait for neither. */
    private final ExecutorService listeners = Executors.newCachedThreadPool();

    private final ApplicationEventPublisher events;

    AfterCommit(ApplicationEventPublisher events) {
        this.events = events;
    }

    void onCommit(Runnable updateCache) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            /** Spring only logs a failure here, whereas one in afterCommit would make the batch run again. */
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

    @Override
    public void close() {
        listeners.shutdown();
    }
}
