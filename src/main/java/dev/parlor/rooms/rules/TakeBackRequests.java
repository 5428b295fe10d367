package dev.parlor.rooms.rules;

import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import org.jspecify.annotations.Nullable;

/**
 * Who asks to take a move back. A request lapses with the next move of either seat.
 *
 * @param standing the seat whose request stands
 * @param spent a bit for each seat that has asked since its own last move
 */
public record TakeBackRequests(@Nullable Integer standing, int spent) {
    static final TakeBackRequests NONE = new TakeBackRequests(null, 0);

    boolean mayAsk(int seat) {
        return (spent & (1 << seat)) == 0;
    }

    TakeBackRequests after(Step step) {
        for (Event event : step.events()) {
            if (event instanceof RoomEvent.TakeBackAsked asked) {
                return new TakeBackRequests(asked.seat(), spent | (1 << asked.seat()));
            } else if (event instanceof RoomEvent.TakeBackDeclined || event instanceof RoomEvent.TakeBackAccepted) {
                return new TakeBackRequests(null, spent);
            } else if (event instanceof Finished) {
                return NONE;
            }
        }
        return spent == 0
                ? this
                : step.mover()
                        .map(mover -> new TakeBackRequests(null, spent & ~(1 << mover)))
                        .orElse(this);
    }
}
