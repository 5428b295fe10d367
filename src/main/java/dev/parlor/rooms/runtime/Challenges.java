package dev.parlor.rooms.runtime;

import dev.parlor.players.notices.Notices;
import dev.parlor.rooms.journal.PlayerRooms;
import dev.parlor.rooms.rules.RefusedException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/** Ends challenges for an HTTP request. Each method waits until that is durable. */
@Service
public class Challenges {
    private final LoadedRooms rooms;
    private final PlayerRooms stored;
    private final Notices notices;

    Challenges(LoadedRooms rooms, PlayerRooms stored, Notices notices) {
        this.rooms = rooms;
        this.stored = stored;
        this.notices = notices;
    }

    /** A refusal is a {@link Problem}. */
    public void decline(String roomId, String playerId) {
        try {
            declining(roomId, playerId).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RefusedException refused ? RoomReader.asProblem(refused.refusal) : e;
        }
    }

    /** Declines what the other has sent, and withdraws what the player has. */
    public void endBetween(String playerId, String otherId) {
        declineEach(stored.challenges(otherId, playerId), playerId);
        forEach(
                stored.challenges(playerId, otherId),
                room -> rooms.run(room, playerId, loaded -> loaded.admission.withdraw()));
    }

    public void declineAll(String playerId) {
        declineEach(notices.subjects(playerId, RoomNotices.CHALLENGED), playerId);
    }

    private void declineEach(List<String> roomIds, String playerId) {
        forEach(roomIds, room -> declining(room, playerId));
    }

    /** One that has ended meanwhile needs nothing more, and one that fails ends by its deadline. */
    private static void forEach(List<String> roomIds, Function<String, CompletableFuture<Boolean>> end) {
        roomIds.stream()
                .map(room -> end.apply(room).exceptionally(failure -> {
                    Failures.log(failure);
                    return false;
                }))
                .toList()
                .forEach(CompletableFuture::join);
    }

    private CompletableFuture<Boolean> declining(String roomId, String playerId) {
        return rooms.run(roomId, playerId, room -> room.admission.decline(playerId));
    }
}
