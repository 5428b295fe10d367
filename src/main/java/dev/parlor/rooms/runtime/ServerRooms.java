package dev.parlor.rooms.runtime;

import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.chance.Seed;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.storage.Ids;
import dev.parlor.rooms.journal.Append;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.opening.Opener;
import dev.parlor.rooms.opening.RoomPlan;
import dev.parlor.rooms.opening.RoomSpec;
import dev.parlor.rooms.opening.Rulebooks;
import dev.parlor.rooms.pools.Mailboxes;
import dev.parlor.rooms.pools.SlowGamePool;
import dev.parlor.rooms.rules.Rulebook;
import dev.parlor.rooms.rules.Seats;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Service;

/** What the server does to rooms when no client has asked: opens them with their players seated, stops them, and resigns for a player. */
@Service
public class ServerRooms {
    /**
     * A room to open.
     *
     * @param options as a client would send them
     * @param players by seat, from the first
     * @param keptFor the only player who may take the free seat
     * @param seed for rooms that share their chance
     * @param parent the {@link RoomParent#nameOf name} of who hears of its end
     */
    public record NewRoom(
            String game,
            String mode,
            Map<String, ?> options,
            List<String> players,
            Optional<String> keptFor,
            Optional<Seed> seed,
            Optional<String> parent) {}

    private static final int RETRIES = 5;

    private final Journal journal;
    private final Rulebooks rulebooks;
    private final Opener opener;
    private final RoomNotices notices;
    private final SlowGamePool slowGames;
    private final Mailboxes mailboxes;
    private final LoadedRooms rooms;
    private final Clock clock;

    ServerRooms(
            Journal journal,
            Rulebooks rulebooks,
            Opener opener,
            RoomNotices notices,
            SlowGamePool slowGames,
            Mailboxes mailboxes,
            LoadedRooms rooms,
            Clock clock) {
        this.journal = journal;
        this.rulebooks = rulebooks;
        this.opener = opener;
        this.notices = notices;
        this.slowGames = slowGames;
        this.mailboxes = mailboxes;
        this.rooms = rooms;
        this.clock = clock;
    }

    /**
     * Gives the room's id once it is durable, and sends its players a notice. However often and on however many servers a
     * key is used, it opens one room, so a caller that fails may simply ask again.
     *
     * @param key up to 64 characters
     */
    public CompletableFuture<String> open(String key, NewRoom wanted) {
        return open(key, wanted, RETRIES);
    }

    /**
     * Opens rooms, by ids of the caller's choice, in one commit with the rest of an append. It runs here and now, so their
     * openings must be quick.
     */
    public CompletableFuture<Void> openWith(Append append, Map<String, NewRoom> byId) {
        byId.forEach((id, wanted) -> add(id, id, plan(bookOf(wanted), wanted), append));
        return journal.append(append);
    }

    /** As {@link Referee#stop} says. Does nothing to a game that is over. */
    public CompletableFuture<Boolean> stop(String roomId) {
        return rooms.run(roomId, StoredRoom.SERVER, Room::stop);
    }

    public CompletableFuture<Boolean> resign(String roomId, String playerId) {
        return rooms.run(roomId, playerId, room -> room.resignFor(playerId));
    }

    /** Ends the player's unfinished games as if they had resigned, so that no opponent is left waiting. */
    public void resignAll(String playerId) {
        journal.unfinishedRoomsOf(playerId).stream()
                .map(stored -> resign(stored.id(), playerId).exceptionally(failure -> {
                    // The room ends by its own deadline.
                    Failures.log(failure);
                    return false;
                }))
                .toList()
                .forEach(CompletableFuture::join);
    }

    private CompletableFuture<String> open(String key, NewRoom wanted, int retries) {
        return mailboxes
                .post(
                        "open " + key,
                        postedAt -> journal.roomAnswering(StoredRoom.SERVER, key)
                                .map(CompletableFuture::completedFuture)
                                .orElseGet(() -> {
                                    Rulebook<?> book = bookOf(wanted);
                                    return slowGames.runFor(
                                            book.rules(),
                                            wanted.players.get(0),
                                            () -> false,
                                            () -> store(key, plan(book, wanted)));
                                }))
                .exceptionallyCompose(failure -> Failures.isConflict(failure) && retries > 0
                        ? open(key, wanted, retries - 1)
                        : failedFuture(failure));
    }

    private Rulebook<?> bookOf(NewRoom wanted) {
        return rulebooks.find(wanted.game, wanted.mode).orElseThrow();
    }

    private RoomPlan plan(Rulebook<?> book, NewRoom wanted) {
        RoomSpec spec = opener.read(book, Json.MAPPER.valueToTree(wanted.options), wanted.players.get(0));
        RoomPlan alone = RoomPlan.forCreator(spec, wanted.players.get(0));
        int people = wanted.players.size() + (wanted.keptFor.isPresent() ? 1 : 0);
        if (people != (spec.terms().isOnline() ? 2 : 1)
                || (wanted.keptFor.isPresent() && spec.terms().seating() != Seating.INVITATION)) {
            throw new IllegalArgumentException(
                    "these players do not fill a room of " + wanted.game + " " + wanted.mode);
        }
        Seats seats = wanted.players.size() == 2
                ? alone.seats().with(1 - alone.creatorSeat(), wanted.players.get(1))
                : alone.seats();
        return new RoomPlan(spec, seats, alone.series(), wanted.keptFor, wanted.seed, wanted.parent);
    }

    private CompletableFuture<String> store(String key, RoomPlan plan) {
        String id = Ids.next(clock.millis());
        var append = new Append();
        add(key, id, plan, append);
        return journal.append(append).thenApply(durable -> id);
    }

    private void add(String key, String id, RoomPlan plan, Append into) {
        var origin = new Opener.Origin(StoredRoom.SERVER, key);
        notices.openedByServer(opener.open(plan, id, origin, clock.millis(), into), into);
    }
}
