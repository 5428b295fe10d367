package dev.parlor.rooms.runtime;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.pools.Mailboxes;
import dev.parlor.rooms.pools.RoomThreads;
import java.time.Clock;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Runs a task on a room in its mailbox. A room comes into memory for a task, and stays while it has reason to. */
@Component
class LoadedRooms {
    private final Map<String, Room<?>> rooms = new ConcurrentHashMap<>();
    private final Mailboxes mailboxes;
    private final RoomFactory factory;
    private final RoomDirectory directory;
    private final Journal journal;
    private final RoomThreads threads;
    private final Clock clock;

    LoadedRooms(
            Mailboxes mailboxes,
            RoomFactory factory,
            RoomDirectory directory,
            Journal journal,
            RoomThreads threads,
            Clock clock) {
        this.mailboxes = mailboxes;
        this.factory = factory;
        this.directory = directory;
        this.journal = journal;
        this.threads = threads;
        this.clock = clock;
    }

    Set<String> ids() {
        return Set.copyOf(rooms.keySet());
    }

    /** The asker takes turns with others at loading rooms. */
    <T> CompletableFuture<T> ask(String roomId, String asker, Function<Room<?>, CompletableFuture<T>> task) {
        if (!journal.isAvailable()) {
            return Failures.unavailable();
        }
        return mailboxes.post(roomId, postedAt -> {
            Room<?> room = rooms.get(roomId);
            return room != null
                    ? runOn(room, postedAt, task)
                    : factory.load(roomId, asker).thenCompose(loaded -> add(loaded, postedAt, task));
        });
    }

    CompletableFuture<Boolean> run(String roomId, String asker, Function<Room<?>, CompletableFuture<?>> task) {
        return ask(roomId, asker, room -> task.apply(room).thenApply(done -> true));
    }

    /** For work that nobody waits for, on a room that is in memory. */
    @SuppressWarnings("FutureReturnValueIgnored") // A failure is logged.
    void runIfLoaded(String roomId, Function<Room<?>, CompletableFuture<?>> task) {
        afterRunIfLoaded(roomId, task);
    }

    /** Completes once the task has run, failed or been left out. */
    CompletableFuture<Boolean> afterRunIfLoaded(String roomId, Function<Room<?>, CompletableFuture<?>> task) {
        // In this order: a task that loads the room adds it before it ends.
        if (mailboxes.tasksOf(roomId) == 0 && !rooms.containsKey(roomId)) {
            return completedFuture(false);
        }
        return mailboxes
                .post(roomId, postedAt -> {
                    Room<?> room = rooms.get(roomId);
                    return room == null
                            ? completedFuture(false)
                            : runOn(room, postedAt, same -> task.apply(room).thenApply(done -> true));
                })
                .exceptionally(failure -> {
                    Failures.log(failure);
                    return false;
                });
    }

    /** For a task in the room's own mailbox, which has just opened or loaded it. */
    <T> CompletableFuture<T> add(Room<?> room, long postedAt, Function<Room<?>, CompletableFuture<T>> task) {
        rooms.put(room.history.room().id(), room);
        return runOn(room, postedAt, task);
    }

    private <T> CompletableFuture<T> runOn(Room<?> room, long postedAt, Function<Room<?>, CompletableFuture<T>> task) {
        room.upkeep.beginTask(postedAt);
        return completedFuture(room).thenCompose(task).whenComplete((value, failure) -> afterTask(room));
    }

    private void afterTask(Room<?> room) {
        String id = room.history.room().id();
        directory.update(room);
        long wakeAt = room.nextWake();
        if (wakeAt < room.timerAt) {
            room.timerAt = wakeAt;
            threads.after(
                    wakeAt - clock.millis(),
                    () -> runIfLoaded(id, woken -> {
                        woken.timerAt = Long.MAX_VALUE;
                        return woken.wake();
                    }));
        }
        if (mailboxes.tasksOf(id) == 1 && room.mayLeaveMemory()) {
            rooms.remove(id);
        }
    }
}
