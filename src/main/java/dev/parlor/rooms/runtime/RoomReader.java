package dev.parlor.rooms.runtime;

import static dev.parlor.engine.Refusal.Code.LOCKED;
import static dev.parlor.engine.Refusal.Code.NOT_FOUND;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.engine.Refusal;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.json.Json;
import dev.parlor.rooms.audience.Listing;
import dev.parlor.rooms.audience.Presenter;
import dev.parlor.rooms.audience.Snapshot;
import dev.parlor.rooms.opening.Hooks;
import dev.parlor.rooms.rules.FinishedRoom;
import dev.parlor.rooms.rules.RefusedException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;

/** Reads rooms for an HTTP request, which waits for its answer. The player is null if unknown, and a refusal is a {@link Problem}. */
@Service
public class RoomReader {
    private final LoadedRooms rooms;
    private final RoomDirectory directory;
    private final Hooks hooks;

    RoomReader(LoadedRooms rooms, RoomDirectory directory, Hooks hooks) {
        this.rooms = rooms;
        this.directory = directory;
        this.hooks = hooks;
    }

    public Snapshot snapshot(String roomId, @Nullable String playerId) {
        return inMailbox(roomId, playerId, room -> room.audience.snapshot(playerId, null));
    }

    /** Empty while the room is not over. */
    public Optional<FinishedRoom> finished(String roomId, @Nullable String playerId) {
        return inMailbox(roomId, playerId, room -> room.history.result());
    }

    /** The quick matches and games against the computer that are not over, and whose players are there. */
    public List<Listing> listed() {
        return directory.listings();
    }

    /** The reader runs in the room's mailbox, so it must be quick. */
    public <T> T read(String roomId, @Nullable String playerId, Function<Presenter<?>, T> reader) {
        return inMailbox(roomId, playerId, room -> reader.apply(room.presenter));
    }

    private <T> T inMailbox(String roomId, @Nullable String playerId, Function<Room<?>, T> reader) {
        try {
            return rooms.ask(roomId, Objects.requireNonNullElse(playerId, "anonymous"), room -> {
                        hooks.admit(room.history, playerId);
                        return room.upkeep.upToDate(() -> completedFuture(reader.apply(room)));
                    })
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RefusedException refused ? asProblem(refused.refusal) : e;
        }
    }

    public static Problem asProblem(Refusal refusal) {
        HttpStatus status = switch (refusal.code()) {
            case BAD_REQUEST -> HttpStatus.BAD_REQUEST;
            case RATE_LIMITED -> HttpStatus.TOO_MANY_REQUESTS;
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case LOCKED -> HttpStatus.FORBIDDEN;
            case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
            default -> HttpStatus.CONFLICT;
        };
        return new Problem(
                status, Json.MAPPER.convertValue(refusal.code(), String.class), refusal.message(), refusal.arguments());
    }
}
