package dev.parlor.rooms.runtime;

import dev.parlor.rooms.journal.Journal;
import java.time.Clock;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Does for rooms what nobody is there to ask for: wakes them at their deadlines, and lets idle ones leave memory. */
@Component
class Sweeper {
    private static final Logger LOG = LoggerFactory.getLogger(Sweeper.class);
    private static final int MOST_AT_ONCE = 1_000;

    private static final long RETRY_MS = 60_000;

    /** When each room that failed at its deadline is tried again. Until then it takes none of the sweep's places. */
    private final Map<String, Long> retryAt = new ConcurrentHashMap<>();

    private final Set<String> waking = ConcurrentHashMap.newKeySet();
    private final Journal journal;
    private final LoadedRooms rooms;
    private final Clock clock;

    Sweeper(Journal journal, LoadedRooms rooms, Clock clock) {
        this.journal = journal;
        this.rooms = rooms;
        this.clock = clock;
    }

    @Scheduled(fixedDelay = Upkeep.HORIZON_MS / 2)
    @SuppressWarnings("FutureReturnValueIgnored") // A later sweep tries again after a failure.
    void wakeRoomsThatAreDue() {
        if (!journal.isAvailable()) {
            return;
        }
        long now = clock.millis();
        retryAt.values().removeIf(time -> time <= now);
        for (var due : journal.roomsToWake(now + Upkeep.HORIZON_MS, MOST_AT_ONCE + retryAt.size())) {
            String roomId = due.room();
            if (!retryAt.containsKey(roomId) && waking.add(roomId)) {
                rooms.run(roomId, "sweep", room -> room.wake().thenCompose(woken -> room.upkeep.putOffWakeUp(due.at())))
                        .whenComplete((done, failure) -> {
                            if (failure != null && !Failures.isTemporary(failure)) {
                                retryAt.put(roomId, now + RETRY_MS);
                                LOG.error(
                                        "Room {} cannot go on: {}",
                                        roomId,
                                        NestedExceptionUtils.getMostSpecificCause(failure)
                                                .toString());
                            }
                            waking.remove(roomId);
                        });
            }
        }
    }

    /** A room leaves memory only after a task, so each gets an empty one. */
    @Scheduled(fixedDelay = 60_000)
    void releaseIdleRooms() {
        rooms.ids().forEach(id -> rooms.runIfLoaded(id, room -> CompletableFuture.completedFuture(true)));
    }
}
