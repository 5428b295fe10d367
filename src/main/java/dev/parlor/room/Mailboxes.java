package dev.parlor.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Runs each room's tasks one after another, in the order posted, with no thread of its own. A mailbox lasts while it
 * has tasks or its room has reason to stay in memory.
 */
@Component
class Mailboxes {
    /** The room, as its tasks see it. It is null until one of them loads or makes it. */
    static final class Mailbox {
        volatile @Nullable Room<?> room;
        private volatile @Nullable Listing listing;
        /** The room's version while a socket follows it, and else 0. */
        private volatile int followedAt;

        /** When the task that now runs was posted. */
        volatile long postedAt;

        private CompletableFuture<?> last = completedFuture(true);
        private int tasks;
        private long timerAt = Long.MAX_VALUE;
    }

    private final ConcurrentMap<String, Mailbox> open = new ConcurrentHashMap<>();
    private final Workers workers;
    private final Clock clock;

    Mailboxes(Workers workers, Clock clock) {
        this.clock = clock;
        this.workers = workers;
    }

    Set<String> roomIds() {
        return Set.copyOf(open.keySet());
    }

    Map<String, Integer> followedVersions() {
        var versions = new HashMap<String, Integer>();
        open.forEach((id, mailbox) -> versions.put(id, mailbox.followedAt));
        versions.values().removeIf(version -> version == 0);
        return versions;
    }

    List<Listing> listings() {
        return open.values().stream()
                .flatMap(mailbox -> Stream.ofNullable(mailbox.listing))
                .toList();
    }

    /** The next task starts when this one's future completes. */
    <T> CompletableFuture<T> post(String roomId, Function<Mailbox, CompletableFuture<T>> task) {
        Mailbox mailbox = open.compute(roomId, (id, existing) -> {
            Mailbox counted = existing == null ? new Mailbox() : existing;
            counted.tasks++;
            return counted;
        });
        synchronized (mailbox) {
            long postedAt = clock.millis();
            CompletableFuture<T> result = mailbox.last.thenComposeAsync(
                    previous -> {
                        mailbox.postedAt = postedAt;
                        return task.apply(mailbox);
                    },
                    workers.executor());
            mailbox.last = result.handle((value, failure) -> afterTask(roomId, mailbox));
            return result;
        }
    }

    /** For work that nobody waits for, on a room that is in memory. */
    @SuppressWarnings("FutureReturnValueIgnored") // A failure is logged.
    void postIfLoaded(String roomId, Function<Room<?>, CompletableFuture<?>> task) {
        if (!open.containsKey(roomId)) {
            return;
        }
        post(roomId, mailbox -> {
                    Room<?> room = mailbox.room;
                    return room == null
                            ? completedFuture(false)
                            : task.apply(room).thenApply(done -> true);
                })
                .exceptionally(failure -> {
                    Failures.log(failure);
                    return false;
                });
    }

    /** A name may have to be read from a database that is down, and the mailbox must go on all the same. */
    private static @Nullable Listing listingOf(Room<?> room) {
        try {
            return room.listing();
        } catch (RuntimeException e) {
            Failures.log(e);
            return null;
        }
    }

    private boolean afterTask(String roomId, Mailbox mailbox) {
        Room<?> room = mailbox.room;
        mailbox.followedAt = room == null || room.audience.isEmptyFor(0)
                ? 0
                : room.history.state().version();
        mailbox.listing = room == null ? null : listingOf(room);
        if (room != null && room.nextWake() < mailbox.timerAt) {
            mailbox.timerAt = room.nextWake();
            workers.after(
                    mailbox.timerAt - clock.millis(),
                    () -> postIfLoaded(roomId, woken -> {
                        mailbox.timerAt = Long.MAX_VALUE;
                        return woken.wake();
                    }));
        }
        boolean idle = room == null || (mailbox.timerAt == Long.MAX_VALUE && room.mayLeaveMemory());
        open.compute(roomId, (id, same) -> --mailbox.tasks == 0 && idle ? null : mailbox);
        return true;
    }
}
