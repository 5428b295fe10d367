package dev.parlor.rooms.rules;

import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import org.jspecify.annotations.Nullable;

/**
 * Who offers a draw. An offer lapses with the opponent's next move.
 *
 * @param standing the seat whose offer stands
 * @param spent a bit for each seat that has offered one since its own last move
 */
public record DrawOffers(@Nullable Integer standing, int spent) {
    static final DrawOffers NONE = new DrawOffers(null, 0);

    boolean mayOffer(int seat) {
        return (spent & (1 << seat)) == 0;
    }

    DrawOffers after(Step step) {
        DrawOffers offers = this;
        Integer mover = spent == 0 && standing == null ? null : step.mover().orElse(null);
        if (mover != null) {
            offers = new DrawOffers(mover.equals(standing) ? standing : null, spent & ~(1 << mover));
        }
        for (Event event : step.events()) {
            if (event instanceof RoomEvent.DrawOffered offered) {
                offers = new DrawOffers(offered.seat(), offers.spent | (1 << offered.seat()));
            } else if (event instanceof RoomEvent.DrawDeclined) {
                offers = new DrawOffers(null, offers.spent);
            } else if (event instanceof RoomEvent.SeatFreed || event instanceof Finished) {
                offers = NONE;
            }
        }
        return offers;
    }
}
