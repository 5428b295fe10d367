package dev.parlor.room;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static dev.parlor.engine.Refusal.Code.NOT_FOUND;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.catalog.Catalog;
import dev.parlor.room.Mailboxes.Mailbox;
import java.util.LinkedHashMap;
import java.util.Map;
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

    <T> CompletableFuture<T> ask(String roomId, Function<Room<?>, CompletableFuture<T>> task) {
        return services.journal().isAvailable()
                ? mailboxes.post(roomId, mailbox -> task.apply(load(mailbox, roomId)))
                : Failures.unavailable();
    }

    CompletableFuture<Boolean> run(String roomId, Function<Room<?>, CompletableFuture<?>> task) {
        return ask(roomId, room -> task.apply(room).thenApply(done -> true));
    }

    /** For a client's request, which a locked room refuses. */
    CompletableFuture<Boolean> run(Request request, String roomId, Function<Room<?>, CompletableFuture<?>> task) {
        return run(roomId, room -> task.apply(openTo(request.client().playerId(), room)));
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
                            room -> openTo(playerId, room).upkeep.upToDate(() -> completedFuture(reader.apply(room))))
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RefusedException refused ? refused.asProblem() : e;
        }
    }

    private Room<?> load(Mailbox mailbox, String roomId) {
        Room<?> room = mailbox.room;
        if (room == null) {
            room = services.journal()
                    .room(roomId)
                    .filter(stored -> books.containsKey(stored.game()))
                    .map(stored -> new Room<>(
                            services,
                            History.load(
                                    services, book(stored.game()).forMode(stored.mode()), stored, Integer.MAX_VALUE)))
                    .orElseThrow(() -> new RefusedException(NOT_FOUND.because("there is no such room")));
            mailbox.room = room;
        }
        return room;
    }
}
