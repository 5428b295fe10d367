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
import dev.parlor.progress.ProgressStore;
import dev.parlor.room.RoomEvent.Created;
import dev.parlor.room.RoomEvent.Joined;
import dev.parlor.storage.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Prepares a new room and its first step for the journal. */
@Component
class Opener {
    record Opened(StoredRoom room, Seats seats, Step first) {}

    private final ProgressStore progress;
    private final List<ModeHook> hooks;

    Opener(ProgressStore progress, List<ModeHook> hooks) {
        this.progress = progress;
        this.hooks = hooks;
    }

    Opened create(Rulebook<?> book, Mode mode, JsonNode options, String id, Request request, long now, Append into) {
        String creator = request.client().playerId();
        String code = mode.seating() == Seating.INVITATION ? Codes.next() : null;
        String cleanOptions = Json.write(hook(book, mode)
                .map(hook -> hook.read(options))
                .orElseGet(() -> Shape.read(options, mode.optionsType(), "options")));
        var room = new StoredRoom(
                id, book.game().name(), mode.name(), cleanOptions, newSeed(), now, creator, request.id(), code);
        Seats seats = Seats.NONE.with(0, creator);
        return open(book, room, mode.seating() == Seating.ONE_SCREEN ? seats.with(1, creator) : seats, null, into);
    }

    /** The same game and options once more, with the series carried on. */
    void rematch(Rulebook<?> book, StoredRoom before, Table table, Seats seats, String id, long now, Append into) {
        var room = new StoredRoom(id, before.game(), before.mode(), before.options(), newSeed(), now, null, null, null);
        if (seats.players().size() == 1) {
            open(book, room, seats, null, into);
        } else if (table.result() != null && Referee.swapsSides(table.result())) {
            open(book, room, seats.swapped(), table.series().swapped(), into);
        } else {
            open(book, room, seats, table.series(), into);
        }
    }

    private Opened open(Rulebook<?> book, StoredRoom room, Seats seats, @Nullable Series series, Append into) {
        Mode mode = book.mode(room.mode());
        Record options = Json.MAPPER.readValue(room.options(), mode.optionsType());
        Optional<ModeHook> hook = hook(book, mode);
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
        events.add(new Created(Optional.ofNullable(series)));
        seats.players().keySet().stream().sorted().forEach(seat -> events.add(new Joined(seat)));
        events.addAll(((Decision.Accepted) decision).events());
        var first = new Step(1, room.createdAt(), 0, room.createRequest(), events);

        into.open(room, RoomState.start(book.game(), mode, first).deadline());
        into.step(new StoredStep(room.id(), 1, first.at(), 0, first.requestId(), Json.write(events)));
        seats.players().forEach((seat, player) -> into.seat(room.id(), seat, player));
        hook.ifPresent(found -> into.alongside(() -> found.opened(options, seats.first())));
        return new Opened(room, seats, first);
    }

    private Optional<ModeHook> hook(Rulebook<?> book, Mode mode) {
        return hooks.stream()
                .filter(hook -> hook.serves(book.game().name(), mode))
                .findFirst();
    }

    private static Seed newSeed() {
        return new Seed(Ids.randomLong(), Ids.randomLong());
    }
}
