package dev.parlor.room;

import dev.parlor.engine.Event;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Mode.Seating;
import java.util.List;

/** A room as its steps add up. */
record RoomState<S>(Game<S> game, Mode mode, int version, long lastStepAt, Table table, S position) {
    static <S> RoomState<S> start(Game<S> game, Mode mode, Step first) {
        List<Event> opening = first.events().stream().filter(Rulebook::isOfGame).toList();
        Table table = Table.empty(mode.seating().seats()).after(first);
        return new RoomState<>(game, mode, first.version(), first.at(), table, game.start(opening));
    }

    RoomState<S> after(Step step) {
        return new RoomState<>(game, mode, step.version(), step.at(), table.after(step), positionAfter(step.events()));
    }

    S positionAfter(List<Event> events) {
        S next = position;
        for (Event event : events) {
            if (!(event instanceof RoomEvent)) {
                next = game.evolve(next, event);
            }
        }
        return next;
    }

    boolean isOver() {
        return table.result() != null;
    }

    boolean hasOneHuman() {
        return mode.seating() != Seating.INVITATION;
    }

    /** When the room next acts by itself: at the game's deadline, or else when it expires. */
    long deadline() {
        if (isOver()) {
            return Long.MAX_VALUE;
        }
        return Math.min(gameDeadline(), table.idleSince() + (hasOneHuman() ? Patience.ALONE : Patience.ONLINE));
    }

    long gameDeadline() {
        return game.deadline(position).orElse(Long.MAX_VALUE);
    }
}
