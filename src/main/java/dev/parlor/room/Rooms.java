package dev.parlor.room;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static dev.parlor.engine.Refusal.Code.NOT_FOUND;
import static dev.parlor.engine.Refusal.Code.RATE_LIMITED;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parlor.catalog.Catalog;
import dev.parlor.engine.Mode;
import dev.parlor.http.Problem;
import dev.parlor.journal.Append;
import dev.parlor.journal.Journal;
import dev.parlor.json.Json;
import dev.parlor.limits.Count;
import dev.parlor.player.Players;
import dev.parlor.room.Mailboxes.Mailbox;
import dev.parlor.storage.Ids;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import tools.jackson.databind.JsonNode;

/** The way into any room. A socket's requests return at once and are answered later; the readers for HTTP wait. */
@Service
@SuppressWarnings("FutureReturnValueIgnored") // Failures.refusing answers the request if the work fails.
public class Rooms {
    /** A resend that raced with its first copy, or an invitation code that is taken. */
    private static final int CREATE_RETRIES = 5;

    private final Map<String, Rulebook<?>> books = new LinkedHashMap<>();
    private final Services services;
    private final Journal journal;
    private final Mailboxes mailboxes;

    Rooms(Catalog catalog, Services services, Mailboxes mailboxes) {
        catalog.allGames().forEach(game -> books.put(game.name(), Rulebook.of(game)));
        this.services = services;
        this.journal = services.journal();
        this.mailboxes = mailboxes;
    }

    public void create(Request request, String game, String mode, JsonNode options) {
        Failures.refusing(request, create(request, game, mode, options, CREATE_RETRIES));
    }

    public void join(Request request, String roomId) {
        Failures.refusing(request, inRoom(roomId, room -> room.join(request)));
    }

    public void watch(Request request, String roomId) {
        Failures.refusing(request, inRoom(roomId, room -> room.watch(request)));
    }

    public void play(Play play, String roomId) {
        Play arrived = play.arrivingAt(services.clock().millis());
        Failures.refusing(play.request(), inRoom(roomId, room -> room.play(arrived)));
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
        return read(roomId, room -> room.audience.snapshot(playerId, null));
    }

    /** Empty while the room is not over. */
    public Optional<FinishedRoom> finished(String roomId) {
        return read(roomId, room -> room.history.finished());
    }

    Messages.PastSteps steps(String roomId, @Nullable String playerId) {
        return read(roomId, room -> room.presenter.pastSteps(playerId));
    }

    CompletableFuture<?> wakeAsStored(String roomId) {
        return inRoom(roomId, Room::wakeAsStored);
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

    private CompletableFuture<Boolean> create(
            Request request, String game, String mode, JsonNode options, int retries) {
        String id = Ids.next(services.clock().millis());
        return mailboxes
                .post(
                        id,
                        mailbox -> journal.roomCreatedBy(request.client().playerId(), request.id())
                                .map(earlier -> inRoom(earlier, room -> room.watch(request)))
                                .orElseGet(() -> services.slowLane()
                                        .runFor(
                                                book(game).game(),
                                                () -> open(mailbox, id, book(game), mode, options, request))))
                .exceptionallyCompose(failure -> Failures.isConflict(failure) && retries > 0
                        ? create(request, game, mode, options, retries - 1)
                        : failedFuture(failure));
    }

    private <S> CompletableFuture<Boolean> open(
            Mailbox mailbox, String id, Rulebook<S> book, String modeName, JsonNode options, Request request) {
        Mode mode = book.mode(modeName);
        String player = request.client().playerId();
        if (services.limits()
                .reached(
                        Count.OPEN_ROOMS,
                        () -> journal.unfinishedRoomsOf(player).size())) {
            throw new RefusedException(RATE_LIMITED.because(Count.OPEN_ROOMS.explanation()));
        }
        var append = new Append();
        var opened = services.opener()
                .create(book, mode, options, id, request, services.clock().millis(), append);
        return journal.append(append)
                .whenCompleteAsync((durable, failure) -> {}, services.workers().executor())
                .thenApply(durable -> {
                    var room = new Room<>(services, new History<>(services, book, opened));
                    mailbox.room = room;
                    room.audience.admit(request);
                    return true;
                });
    }

    private Rulebook<?> book(String game) {
        Rulebook<?> book = books.get(game);
        if (book == null) {
            throw new RefusedException(BAD_REQUEST.because("game must be one of " + books.keySet()));
        }
        return book;
    }

    private CompletableFuture<Boolean> inRoom(String roomId, Function<Room<?>, CompletableFuture<?>> task) {
        return mailboxes.post(
                roomId, mailbox -> task.apply(load(mailbox, roomId)).thenApply(done -> true));
    }

    private <T> T read(String roomId, Function<Room<?>, T> reader) {
        try {
            return mailboxes
                    .post(roomId, mailbox -> {
                        Room<?> room = load(mailbox, roomId);
                        return room.upToDate(() -> completedFuture(reader.apply(room)));
                    })
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RefusedException refused ? Problem.notFound(refused.refusal.message()) : e;
        }
    }

    private Room<?> load(Mailbox mailbox, String roomId) {
        Room<?> room = mailbox.room;
        if (room == null) {
            room = journal.room(roomId)
                    .filter(stored -> books.containsKey(stored.game()))
                    .map(stored -> new Room<>(services, History.load(services, book(stored.game()), stored)))
                    .orElseThrow(() -> new RefusedException(NOT_FOUND.because("there is no such room")));
            mailbox.room = room;
        }
        return room;
    }
}
