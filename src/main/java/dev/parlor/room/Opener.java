package dev.parlor.room;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Event;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Progress;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Seed;
import dev.parlor.journal.Append;
import dev.parlor.journal.StoredRoom;
import dev.parlor.journal.StoredStep;
import dev.parlor.json.Json;
import dev.parlor.json.Shape;
import dev.parlor.limits.Limits;
import dev.parlor.limits.Rate;
import dev.parlor.progress.ProgressStore;
import dev.parlor.room.RoomEvent.Joined;
import dev.parlor.storage.Ids;
import java.util.ArrayList;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Prepares a new room and its first step for the journal. */
@Component
class Opener {
    record Opened(StoredRoom room, Seats seats, Step first) {}

    private final ProgressStore progress;
    private final Hooks hooks;

    private final Limits limits;

    Opener(ProgressStore progress, Hooks hooks, Limits limits) {
        this.limits = limits;
        this.progress = progress;
        this.hooks = hooks;
    }

    Order order(Rulebook<?> book, Mode mode, JsonNode sent) {
        Record read = hook(book, mode)
                .map(hook -> hook.read(sent))
                .orElseGet(() -> Shape.read(sent, mode.optionsType(), "options"));
        Record options = Terms.completed(book.game(), mode, read);
        return new Order(book.game().name(), mode, Json.write(options), Terms.of(book.game(), mode, options));
    }

    Opened create(Rulebook<?> book, Order order, String id, Request request, long now, Append into) {
        String creator = request.client().playerId();
        Seating seating = order.terms().seating();
        String code = seating == Seating.INVITATION ? Codes.next() : null;
        var room = new StoredRoom(
                id, order.game(), order.mode().name(), order.options(), newSeed(), now, creator, request.id(), code);
        if (seating == Seating.QUICK_MATCH) {
            into.waitFor(id, order.wish());
        }
        int seat = order.terms().creatorSeat();
        Seats seats = Seats.NONE.with(seat, creator);
        Series series = seat == 0 ? null : Series.FRESH.swapped();
        return open(
                book,
                room,
                order.terms(),
                seating == Seating.ONE_SCREEN ? seats.with(1, creator) : seats,
                series,
                into);
    }

    /** The same game and options once more, with the series carried on. Against the computer, the sides stay as chosen. */
    void rematch(Rulebook<?> book, StoredRoom before, RoomState<?> last, Seats seats, String id, Append into) {
        var room = new StoredRoom(
                id, before.game(), before.mode(), before.options(), newSeed(), last.lastStepAt(), null, null, null);
        Terms terms = last.terms();
        Table table = last.table();
        if (terms.seating() == Seating.SOLO) {
            open(book, room, terms, seats, null, into);
        } else if (terms.computer().isEmpty() && table.result() != null && SeriesRules.swapsSides(table.result())) {
            open(book, room, terms, seats.swapped(), table.series().swapped(), into);
        } else {
            open(book, room, terms, seats, table.series(), into);
        }
    }

    private Opened open(
            Rulebook<?> book, StoredRoom planned, Terms terms, Seats seats, @Nullable Series series, Append into) {
        if (!limits.allows(Rate.NEW_ROOMS, seats.players().getOrDefault(terms.creatorSeat(), seats.first()))) {
            throw RefusedException.tooMany(Rate.NEW_ROOMS.explanation());
        }
        Mode mode = book.mode(planned.mode());
        Optional<ModeHook> hook = hook(book, mode);
        StoredRoom room =
                hook.map(found -> adjusted(planned, mode, found, seats.first())).orElse(planned);
        Record options = Hooks.read(room.options(), mode);
        var opening = new Opening(
                mode,
                hook.map(found -> found.resolve(options)).orElse(options),
                mode.seating() == Seating.SOLO ? progress.of(seats.first(), room.game()) : Progress.NONE,
                new Context(room.createdAt(), room.seed()));
        Decision decision = book.game().open(opening);
        if (decision instanceof Refusal refusal) {
            throw new RefusedException(refusal);
        }
        var events = new ArrayList<Event>();
        events.add(terms.created(mode, series));
        Stream.concat(seats.players().keySet().stream(), terms.computer().map(ComputerSeat::seat).stream())
                .sorted()
                .forEach(seat -> events.add(new Joined(seat)));
        events.addAll(((Decision.Accepted) decision).events());
        var first = new Step(1, room.createdAt(), terms.creatorSeat(), room.createRequest(), events);

        into.open(room, RoomState.start(book.game(), mode, first).deadline());
        into.step(new StoredStep(room.id(), 1, first.at(), first.seat(), first.requestId(), Json.write(events)));
        seats.players().forEach((seat, player) -> into.seat(room.id(), seat, player));
        hook.ifPresent(found -> into.alongside(() -> found.opened(room, options, seats.first())));
        return new Opened(room, seats, first);
    }

    private static StoredRoom adjusted(StoredRoom room, Mode mode, ModeHook hook, String playerId) {
        Record options = hook.forPlayer(Hooks.read(room.options(), mode), playerId, room.creatorId() == null);
        return new StoredRoom(
                room.id(),
                room.game(),
                room.mode(),
                Json.write(options),
                hook.seed(options).orElse(room.seed()),
                room.createdAt(),
                room.creatorId(),
                room.createRequest(),
                room.code());
    }

    private Optional<ModeHook> hook(Rulebook<?> book, Mode mode) {
        return hooks.of(book.game().name(), mode);
    }

    private static Seed newSeed() {
        return new Seed(Ids.randomLong(), Ids.randomLong());
    }
}
