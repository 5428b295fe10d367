package dev.parlor.rooms.audience;

import dev.parlor.engine.Viewer;
import dev.parlor.engine.events.Event;
import dev.parlor.platform.json.Json;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.rooms.audience.Messages.PastStep;
import dev.parlor.rooms.audience.Messages.PresenceMessage;
import dev.parlor.rooms.audience.Messages.StepMessage;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.StepPages;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.rules.Presence;
import dev.parlor.rooms.rules.Reaction;
import dev.parlor.rooms.rules.RoomState;
import dev.parlor.rooms.rules.Step;
import dev.parlor.rooms.rules.Table;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The one way out of a room: every snapshot, step and replay passes the game's filters here. */
public record Presenter<S>(History<S> history, Players names, UnaryOperator<Player> asShown, Clock clock) {
    Snapshot snapshot(@Nullable String playerId, @Nullable String requestId, List<Presence> presence, int spectators) {
        return snapshot(history.seats().viewer(playerId), requestId, now(), presence, spectators);
    }

    /** A finished room as it was after that step. May run on any thread. */
    public Snapshot asOf(int version) {
        History<S> then = history.asOf(version);
        return new Presenter<>(then, names, asShown, clock)
                .snapshot(Viewer.HINDSIGHT, null, then.state().lastStepAt(), List.of(), 0);
    }

    private Snapshot snapshot(
            Viewer viewer, @Nullable String requestId, long at, List<Presence> presence, int spectators) {
        RoomState<S> state = history.state();
        Table table = state.table();
        Integer seat = viewer.seat() < 0 ? null : viewer.seat();
        Optional<Boolean> nextGone = Optional.of(true).filter(unused -> history.nextIsGone());
        return new Snapshot(
                "snapshot",
                Optional.ofNullable(requestId),
                history.room().id(),
                history.room().game(),
                history.room().mode(),
                history.room().options(),
                state.terms().seating(),
                state.version(),
                at,
                seat,
                table.status(),
                players(),
                history.book().mode().presentation().view(state.position(), viewer),
                table.result(),
                table.moves(),
                table.idleSince(),
                spectators,
                Optional.ofNullable(state.clocks()),
                Optional.ofNullable(state.drawOffers().standing()),
                Optional.of(presence).filter(known -> !state.hasOneHuman() && !known.isEmpty()),
                Optional.of(table.series()).filter(unused -> table.moves().size() > 1),
                Optional.ofNullable(table.rematchOffer()),
                Optional.ofNullable(table.next()).filter(unused -> nextGone.isEmpty()),
                nextGone,
                Optional.ofNullable(history.room().code()).filter(unused -> seat != null && !state.isOver()),
                Optional.ofNullable(state.takeBacks().standing()),
                Optional.ofNullable(history.room().keptFor())
                        .filter(unused -> table.freeSeats() > 0)
                        .flatMap(names::find));
    }

    String step(Step step, Viewer viewer, @Nullable String requestId) {
        return Json.write(new StepMessage(
                "step",
                Optional.ofNullable(requestId),
                history.room().id(),
                step.version(),
                step.at(),
                shown(step, viewer, history.state()),
                step.mover(),
                step.changesSeats() ? Optional.of(players()) : Optional.empty()));
    }

    String presence(List<Presence> presence) {
        return Json.write(new PresenceMessage("presence", history.room().id(), now(), players(), presence));
    }

    public String reaction(int seat, Reaction reaction, @Nullable String requestId) {
        return Json.write(new Messages.ReactionMessage(
                "reaction", Optional.ofNullable(requestId), history.room().id(), seat, reaction));
    }

    public Listing listing(int spectators) {
        StoredRoom room = history.room();
        return new Listing(
                room.id(),
                room.game(),
                room.mode(),
                room.options(),
                history.state().table().status(),
                players(),
                spectators);
    }

    /** The steps so far in pages, which the caller can read later, outside the room's mailbox. */
    public Iterator<List<PastStep>> pastSteps(@Nullable String playerId) {
        Viewer viewer = history.seats().viewer(playerId);
        RoomState<S> state = history.state();
        StepPages pages = history.steps(0, state.version());
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return pages.hasNext();
            }

            @Override
            public List<PastStep> next() {
                return pages.next().stream()
                        .map(step -> new PastStep(step.version(), step.at(), shown(step, viewer, state), step.mover()))
                        .toList();
            }
        };
    }

    public boolean hasDeletedPlayer() {
        return history.seats().players().values().stream().map(names::get).anyMatch(Player::deleted);
    }

    long now() {
        return history.now(clock);
    }

    private List<Event> shown(Step step, Viewer viewer, RoomState<S> state) {
        var shown = new ArrayList<Event>();
        for (Event event : step.events()) {
            if (Step.isOfGame(event)) {
                history.book()
                        .mode()
                        .presentation()
                        .show(event, viewer, state.position())
                        .ifPresent(shown::add);
            } else {
                shown.add(event);
            }
        }
        return shown;
    }

    /** A {@code Player}, the computer or null for each seat. */
    private List<@Nullable Record> players() {
        var players = new ArrayList<@Nullable Record>();
        for (int seat = 0; seat < history.state().mode().seating().seats(); seat++) {
            String id = history.seats().players().get(seat);
            players.add(id == null ? null : asShown.apply(names.get(id)));
        }
        history.state().terms().computer().ifPresent(computer -> players.set(computer.seat(), computer.shown()));
        return players;
    }
}
