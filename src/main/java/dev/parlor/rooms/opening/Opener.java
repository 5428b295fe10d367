package dev.parlor.rooms.opening;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Duels;
import dev.parlor.engine.Inviting;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Variants;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.progress.Progress;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.json.Shape;
import dev.parlor.platform.storage.Ids;
import dev.parlor.players.progress.ProgressStore;
import dev.parlor.rooms.journal.Append;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.journal.StoredStep;
import dev.parlor.rooms.rules.ComputerSeat;
import dev.parlor.rooms.rules.RefusedException;
import dev.parlor.rooms.rules.RoomEvent;
import dev.parlor.rooms.rules.Rulebook;
import dev.parlor.rooms.rules.Step;
import dev.parlor.rooms.rules.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Prepares a new room and its first step for the journal. */
@Component
public record Opener(
        Catalog catalog, Journal journal, ProgressStore progress, Hooks hooks, List<RoomListener> listeners) {
    /** Who asked for a room, and the id by which asking again finds it. A rematch has none. */
    public record Origin(String creatorId, String requestId) {}

    /** The options that {@link #read} heeds. It passes over any other. */
    public List<String> optionNames(Rulebook<?> book) {
        var names = new ArrayList<>(hooks.of(book)
                .map(ModeHook::optionNames)
                .orElseGet(() -> Shape.fieldsOf(book.mode().mode().optionsType())));
        Variants variants = book.rules().variants();
        names.removeIf(name -> (name.equals("rules") && variants.rules().isEmpty())
                || (name.equals("opening") && variants.openings().isEmpty()));
        return names;
    }

    public RoomSpec read(Rulebook<?> book, JsonNode sent, String playerId) {
        Mode mode = book.mode().mode();
        Record read = hooks.of(book)
                .<Record>map(hook -> hook.read(sent, playerId))
                .orElseGet(() -> Shape.read(sent, mode.optionsType(), "options"));
        Record options = Terms.completed(book.rules(), mode, read);
        Duels.Side side =
                options instanceof Duels.WithFriend friend ? friend.side().orElse(Duels.Side.FIRST) : Duels.Side.FIRST;
        return new RoomSpec(
                book, Json.write(options), Terms.of(book.rules(), mode, options), side, Inviting.opponentIn(options));
    }

    /** The history is the room's once the append is durable. */
    public History<?> open(RoomPlan plan, String id, @Nullable Origin origin, long now, Append into) {
        RoomSpec spec = plan.spec();
        Rulebook<?> book = spec.book();
        if (!catalog.isOn(book.game())) {
            throw new RefusedException(Refusal.Code.LOCKED.because("the host has turned this game off"));
        }
        String player = plan.seats().first();
        ModeHook.Resolution<?> resolution = resolve(spec, player, origin == null);
        boolean hasFreeSeat = spec.terms().isOnline() && plan.seats().players().size() == 1;
        var room = new StoredRoom(
                id,
                book.game(),
                book.mode().name(),
                Json.write(resolution.kept()),
                plan.seed().or(resolution::seed).orElseGet(() -> new Seed(Ids.randomLong(), Ids.randomLong())),
                now,
                origin == null ? null : origin.creatorId,
                origin == null ? null : origin.requestId,
                hasFreeSeat
                                && spec.terms().seating() == Seating.INVITATION
                                && plan.keptFor().isEmpty()
                        ? Codes.next()
                        : null,
                plan.keptFor().orElse(null),
                plan.parent().orElse(null));
        var first = new Step(
                1, now, plan.creatorSeat(), room.createRequest(), firstEvents(plan, room, resolution.resolved()));
        var history = new History<>(journal, book, room, plan.seats(), first);

        into.open(room, history.state().deadline());
        into.step(new StoredStep(id, 1, now, first.seat(), first.requestId(), Json.write(first.events())));
        plan.seats().players().forEach((seat, seated) -> into.seat(id, seat, seated));
        listeners.forEach(listener -> listener.opened(history, into));
        hooks.of(book, room.options()).ifPresent(hook -> into.alongside(() -> hook.opened(room, player)));
        return history;
    }

    private ModeHook.Resolution<?> resolve(RoomSpec spec, String playerId, boolean isRestart) {
        return hooks.of(spec.book(), spec.options())
                .<ModeHook.Resolution<?>>map(hook -> hook.resolve(playerId, isRestart))
                .orElseGet(() -> {
                    Record options = spec.book().readOptions(spec.options());
                    return new ModeHook.Resolution<>(options, options, Optional.empty());
                });
    }

    private List<Event> firstEvents(RoomPlan plan, StoredRoom room, Record options) {
        ModeRules<?> played = plan.spec().book().mode();
        Mode mode = played.mode();
        Terms terms = plan.spec().terms();
        Progress reached =
                mode.seating() == Seating.SOLO ? progress.of(plan.seats().first(), room.game()) : Progress.NONE;
        Decision decision =
                played.setup().open(new Opening(mode, options, reached, new Context(room.createdAt(), room.seed())));
        if (decision instanceof Refusal refusal) {
            throw new RefusedException(refusal);
        }
        var events =
                new ArrayList<Event>(List.of(terms.created(mode, plan.series().orElse(null))));
        Stream.concat(plan.seats().players().keySet().stream(), terms.computer().map(ComputerSeat::seat).stream())
                .sorted()
                .forEach(seat -> events.add(new RoomEvent.Joined(seat)));
        events.addAll(((Decision.Accepted) decision).events());
        return events;
    }
}
