package dev.parlor.rooms.pools;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.time.Clock;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Runs the tasks of each key one after another, in the order posted, with no thread of its own. */
@Component
public class Mailboxes {
    private static final class Mailbox {
        private CompletableFuture<?> last = completedFuture(true);
        private volatile int tasks;
    }

    private final ConcurrentMap<String, Mailbox> busy = new ConcurrentHashMap<>();
    private final RoomThreads threads;
    private final Clock clock;

    Mailboxes(RoomThreads threads, Clock clock) {
        this.threads = threads;
        this.clock = clock;
    }

    /** The task is given the time at which it was posted. The next starts when this one's future completes. */
    public <T> CompletableFuture<T> post(String key, LongFunction<CompletableFuture<T>> task) {
        Mailbox mailbox = requireNonNull(count(key, 1));
        synchronized (mailbox) {
            long postedAt = clock.millis();
            CompletableFuture<T> result =
                    mailbox.last.thenComposeAsync(previous -> task.apply(postedAt), threads.executor());
            mailbox.last = result.handle((value, failure) -> count(key, -1));
            return result;
        }
    }

    /** Waiting or running. */
    public int tasksOf(String key) {
        Mailbox mailbox = busy.get(key);
        return mailbox == null ? 0 : mailbox.tasks;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // The map locks the key.
    private @Nullable Mailbox count(String key, int change) {
        return busy.compute(key, (same, existing) -> {
            Mailbox mailbox = existing == null ? new Mailbox() : existing;
            mailbox.tasks += change;
            return mailbox.tasks == 0 ? null : mailbox;
        });
    }
}
