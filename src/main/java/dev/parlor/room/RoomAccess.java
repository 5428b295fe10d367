package dev.parlor.room;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static dev.parlor.engine.Refusal.Code.NOT_FOUND;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.catalog.Catalog;
import dev.parlor.journal.StoredRoom;
import dev.parlor.room.Mailboxes.Mailbox;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Runs a task in a room's mailbox, after bringing the room back from the journal if it has left memory. */
@Component
class RoomAccess {
    private final Map<String, Rulebook<?>> books = new LinkedHashMap<>();
    private final Services services;
    private final Mailboxes mailboxes;

    RoomAccess(Catalog catalog, Services services, Mailboxes mailboxes) {
        catalog.allGames().forEach(game -> books.put(game.name(), Rulebook.of(game)));
        this.services = services;
        this.mailboxes = mailboxes;
    }

    Rulebook<?> book(String game) {
        Rulebook<?> book = books.get(game);
        if (book == null) {
            throw new RefusedException(BAD_REQUEST.because("game must be one of " + books.keySet()));
        }
        return book;
    }

    /** The asker takes turns with others at loading rooms. */
    <T> CompletableFuture<T> ask(String roomId, String asker, Function<Room<?>, CompletableFuture<T>> task) {
        if (!services.journal().isAvailable()) {
            return Failures.unavailable();
        }
        return mailboxes.post(roomId, mailbox -> {
            Room<?> room = mailbox.room;
            return room == null ? load(mailbox, roomId, asker).thenCompose(task) : task.apply(room);
        });
    }

    CompletableFuture<Boolean> run(String roomId, String asker, Function<Room<?>, CompletableFuture<?>> task) {
        return ask(roomId, asker, room -> task.apply(room).thenApply(done -> true));
    }

    /** For a client's request, which a locked room refuses. */
    CompletableFuture<Boolean> run(Request request, String roomId, Function<Room<?>, CompletableFuture<?>> task) {
        return run(
                roomId,
                request.client().playerId(),
                room -> task.apply(openTo(request.client().playerId(), room)));
    }

    private Room<?> openTo(@Nullable String playerId, Room<?> room) {
        services.hooks().admit(room.history, playerId);
        return room;
    }

    /** Waits for the answer, and turns a refusal into a {@link Problem}. The player is null if unknown. */
    <T> T read(String roomId, @Nullable String playerId, Function<Room<?>, T> reader) {
        try {
            return ask(
                            roomId,
                            Objects.requireNonNullElse(playerId, "anonymous"),
                            room -> openTo(playerId, room).upkeep.upToDate(() -> completedFuture(reader.apply(room))))
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RefusedException refused ? refused.asProblem() : e;
        }
    }

    private CompletableFuture<Room<?>> load(Mailbox mailbox, String roomId, String asker) {
        StoredRoom stored = services.journal()
                .room(roomId)
                .filter(found -> books.containsKey(found.game()))
                .orElseThrow(() -> new RefusedException(NOT_FOUND.because("there is no such room")));
        return History.load(services, book(stored.game()).forMode(stored.mode()), stored, asker)
                .thenApplyAsync(
                        history -> {
                            var room = new Room<>(services, history, () -> mailbox.postedAt);
                            mailbox.room = room;
                            return room;
                        },
                        services.workers().executor());
    }
}
