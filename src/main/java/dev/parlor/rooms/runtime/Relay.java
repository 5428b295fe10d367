package dev.parlor.rooms.runtime;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.platform.peers.Peers;
import dev.parlor.rooms.audience.RemotePresence;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.rules.Reaction;
import java.util.Map;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Brings this server's rooms the steps, reactions and presence of other servers: at once by a hint, or else by asking each second. */
@Component
class Relay {
    record Stepped(String room, int version) {}

    record Reacted(String room, int seat, Reaction reaction) {}

    private final Peers peers;
    private final Journal journal;
    private final LoadedRooms rooms;
    private final RoomDirectory directory;

    Relay(Peers peers, Journal journal, LoadedRooms rooms, RoomDirectory directory, RemotePresence remote) {
        this.peers = peers;
        this.journal = journal;
        this.rooms = rooms;
        this.directory = directory;
        remote.listen(this::reviewAttendance, () -> rooms.ids().forEach(this::reviewAttendance));
        peers.listen(Stepped.class, (server, news) -> catchUp(news.room, news.version));
        peers.listen(
                Reacted.class,
                (server, news) -> rooms.runIfLoaded(news.room, room -> {
                    room.audience.tellAll(() -> room.presenter.reaction(news.seat, news.reaction, null), null);
                    return completedFuture(true);
                }));
    }

    @Scheduled(fixedDelay = 1_000)
    void poll() {
        if (peers.areSeveral() && journal.isAvailable()) {
            Map<String, Integer> followed = directory.followedVersions();
            journal.roomsPast(followed).forEach(room -> catchUp(room, followed.getOrDefault(room, 0) + 1));
        }
    }

    private void catchUp(String roomId, int version) {
        rooms.runIfLoaded(roomId, room -> room.upkeep.catchUpTo(version));
    }

    private void reviewAttendance(String roomId) {
        rooms.runIfLoaded(roomId, room -> {
            room.audience.review(null);
            return completedFuture(true);
        });
    }
}
