package dev.parlor.rooms.runtime;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parlor.platform.json.Json;
import dev.parlor.players.identity.Players;
import dev.parlor.rooms.audience.Client;
import dev.parlor.rooms.audience.Messages;
import dev.parlor.rooms.audience.Request;
import dev.parlor.rooms.opening.Hooks;
import dev.parlor.rooms.rules.Reaction;
import java.time.Clock;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import tools.jackson.databind.JsonNode;

/** A socket's way into any room. A request returns at once, and is answered later. */
@Service
@SuppressWarnings("FutureReturnValueIgnored") // Failures.refusing answers the request if the work fails.
public class Rooms {
    private final LoadedRooms rooms;

    private final RoomCreation creation;
    private final InvitationCodes codes;
    private final Hooks hooks;
    private final Clock clock;

    Rooms(LoadedRooms rooms, RoomCreation creation, InvitationCodes codes, Hooks hooks, Clock clock) {
        this.rooms = rooms;

        this.creation = creation;
        this.codes = codes;
        this.hooks = hooks;
        this.clock = clock;
    }

    /** Answers a request that failed before it reached a room. */
    public static void refuse(Request request, RuntimeException failure) {
        Failures.refusing(request, failedFuture(failure));
    }

    public void create(Request request, String game, String mode, JsonNode options) {
        Failures.refusing(request, creation.create(request, game, mode, options));
    }

    public void join(Request request, String roomId) {
        run(request, roomId, room -> room.admission.join(request));
    }

    public void joinByCode(Request request, String code, String address) {
        Failures.refusing(request, codes.roomOf(code, address).thenAccept(roomId -> join(request, roomId)));
    }

    public void watch(Request request, String roomId) {
        run(request, roomId, room -> room.admission.watch(request));
    }

    /** {@code after} is a request that must have been applied first. */
    public void play(Request request, String roomId, JsonNode command, @Nullable String after) {
        var play = new Play(request, command, after, clock.millis());
        run(request, roomId, room -> room.play(play));
    }

    public void react(Request request, String roomId, Reaction reaction) {
        run(request, roomId, room -> room.react(request, reaction));
    }

    public void leave(Request request, String roomId) {
        rooms.afterRunIfLoaded(roomId, room -> room.admission.leave(request.client()))
                .thenRun(() -> request.answer(Json.write(new Messages.Left("left", request.id()))));
    }

    public void leave(Client client, String roomId) {
        rooms.runIfLoaded(roomId, room -> room.admission.leave(client));
    }

    @EventListener
    void tellOfNewName(Players.Renamed renamed) {
        for (String roomId : rooms.ids()) {
            rooms.runIfLoaded(roomId, room -> {
                if (room.history.seats().seatOf(renamed.player().id()) != null) {
                    room.audience.tellPresence(null);
                }
                return completedFuture(true);
            });
        }
    }

    private void run(Request request, String roomId, Function<Room<?>, CompletableFuture<?>> task) {
        String player = request.client().playerId();
        Failures.refusing(request, rooms.run(roomId, player, room -> {
            hooks.admit(room.history, player);
            return task.apply(room);
        }));
    }
}
