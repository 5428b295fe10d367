package dev.parlor.room;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parlor.json.Json;
import dev.parlor.player.Players;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import tools.jackson.databind.JsonNode;

/** The way into any room. A socket's requests return at once and are answered later; the readers for HTTP wait. */
@Service
@SuppressWarnings("FutureReturnValueIgnored") // Failures.refusing answers the request if the work fails.
public class Rooms {
    private final Services services;
    private final Mailboxes mailboxes;
    private final RoomAccess access;
    private final Reception reception;

    Rooms(Services services, Mailboxes mailboxes, RoomAccess access, Reception reception) {
        this.services = services;
        this.mailboxes = mailboxes;
        this.access = access;
        this.reception = reception;
    }

    /** Answers a request that failed before it reached a room. */
    public static void refuse(Request request, RuntimeException failure) {
        Failures.refusing(request, failedFuture(failure));
    }

    public void create(Request request, String game, String mode, JsonNode options) {
        Failures.refusing(request, reception.create(request, game, mode, options));
    }

    public void join(Request request, String roomId) {
        Failures.refusing(request, access.run(request, roomId, room -> room.join(request)));
    }

    public void watch(Request request, String roomId) {
        Failures.refusing(request, access.run(request, roomId, room -> room.watch(request)));
    }

    public void play(Play play, String roomId) {
        Play arrived = play.arrivingAt(services.clock().millis());
        Failures.refusing(play.request(), access.run(play.request(), roomId, room -> room.play(arrived)));
    }

    public void react(Request request, String roomId, Reaction reaction) {
        Failures.refusing(request, access.run(request, roomId, room -> room.react(request, reaction)));
    }

    public void leave(Request request, String roomId) {
        leave(request.client(), roomId);
        mailboxes.post(roomId, mailbox -> {
            request.answer(Json.write(new Messages.Left("left", request.id())));
            return completedFuture(true);
        });
    }

    public void leave(Client client, String roomId) {
        mailboxes.postIfLoaded(roomId, room -> room.leave(client));
    }

    public Snapshot snapshot(String roomId, @Nullable String playerId) {
        return access.read(roomId, playerId, room -> room.audience.snapshot(playerId, null));
    }

    /** Empty while the room is not over. */
    public Optional<FinishedRoom> finished(String roomId, @Nullable String playerId) {
        return access.read(roomId, playerId, room -> room.history.finished());
    }

    /** The quick matches and games against the computer that are not over, and whose players are there. */
    public List<Listing> listed() {
        return mailboxes.listings();
    }

    @EventListener
    void tellOfNewName(Players.Renamed renamed) {
        for (String roomId : mailboxes.roomIds()) {
            mailboxes.postIfLoaded(roomId, room -> {
                if (room.history.seats().seatOf(renamed.player().id()) != null) {
                    room.audience.tellPresence(null);
                }
                return completedFuture(true);
            });
        }
    }
}
