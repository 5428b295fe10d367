package dev.parlor.room;

import java.time.Clock;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Does for rooms what nobody is there to ask for: wakes them at their deadlines, and lets idle ones leave memory. */
@Component
class Sweeper {
    private static final int MOST_AT_ONCE = 1_000;

    private final Set<String> waking = ConcurrentHashMap.newKeySet();
    private final Services services;
    private final RoomAccess access;
    private final Mailboxes mailboxes;
    private final Clock clock;

    Sweeper(Services services, RoomAccess access, Mailboxes mailboxes, Clock clock) {
        this.services = services;
        this.access = access;
        this.mailboxes = mailboxes;
        this.clock = clock;
    }

    @Scheduled(fixedDelay = Upkeep.HORIZON_MS / 2)
    @SuppressWarnings("FutureReturnValueIgnored") // A failure is logged, and the next sweep tries again.
    void wakeRoomsThatAreDue() {
        if (!services.journal().isAvailable()) {
            return;
        }
        for (var due : services.journal().roomsToWake(clock.millis() + Upkeep.HORIZON_MS, MOST_AT_ONCE)) {
            String roomId = due.room();
            if (waking.add(roomId)) {
                access.run(roomId, room -> room.wake().thenCompose(woken -> room.upkeep.putOffWakeUp(due.at())))
                        .whenComplete((done, failure) -> {
                            waking.remove(roomId);
                            if (failure != null) {
                                Failures.log(failure);
                            }
                        });
            }
        }
    }

    /** A mailbox looks after each task whether its room may go, so an empty task will do. */
    @Scheduled(fixedDelay = 60_000)
    void releaseIdleRooms() {
        mailboxes.roomIds().forEach(id -> mailboxes.postIfLoaded(id, room -> CompletableFuture.completedFuture(true)));
    }
}
