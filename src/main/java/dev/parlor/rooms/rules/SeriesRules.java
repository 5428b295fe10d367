package dev.parlor.rooms.rules;

import static dev.parlor.engine.Decision.accept;
import static dev.parlor.engine.Refusal.Code.GAME_OVER;
import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.rooms.rules.RoomEvent.RematchDeclined;
import dev.parlor.rooms.rules.RoomEvent.RematchOffered;
import dev.parlor.rooms.rules.RoomEvent.RematchWithdrawn;
import dev.parlor.rooms.rules.RoomEvent.Rematched;
import dev.parlor.rooms.rules.RoomEvent.ScoreReset;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides the commands that lead from one room to the next.
 *
 * @param calledOff how the game ends if it is restarted unfinished
 */
public record SeriesRules(
        RoomState<?> state, IntFunction<Presence> presence, Supplier<String> newRoomId, Supplier<Finished> calledOff) {
    /** Sides swap after a game that was played out, and stay when it was called off. */
    public static boolean swapsSides(Outcome result) {
        return !result.reason().equals(Reason.ABORTED);
    }

    Decision decide(int seat, RoomCommand.OfSeries command) {
        Integer offer = state.table().rematchOffer();
        if (state.table().next() != null) {
            return GAME_OVER.because(
                    "play has moved on to room " + state.table().next());
        } else if (command instanceof RoomCommand.ResetScore) {
            return state.terms().seating() == Seating.ONE_SCREEN
                    ? accept(new ScoreReset())
                    : ILLEGAL_MOVE.because("only a game on one screen can reset its score");
        } else if (command instanceof RoomCommand.Restart) {
            return restart();
        } else if (command instanceof RoomCommand.Rematch) {
            return rematch(seat, offer);
        } else if (offer == null) {
            return ILLEGAL_MOVE.because("no rematch is on offer");
        }
        return accept(offer == seat ? new RematchWithdrawn(seat) : new RematchDeclined(seat));
    }

    private Decision restart() {
        if (!state.hasOneHuman()) {
            return ILLEGAL_MOVE.because("a game with an opponent cannot be restarted; offer a rematch after it");
        }
        return state.isOver() ? accept(rematched()) : accept(calledOff.get(), rematched());
    }

    private Decision rematch(int seat, @Nullable Integer offer) {
        if (!state.isOver() || state.table().freeSeats() > 0) {
            return ILLEGAL_MOVE.because("a rematch follows a finished game");
        } else if (state.hasOneHuman()) {
            return accept(rematched());
        } else if (offer == null) {
            return accept(new RematchOffered(seat));
        } else if (offer == seat) {
            return ILLEGAL_MOVE.because("you have offered a rematch already");
        }
        // An offer is withdrawn when its sender leaves, but one can survive a crash.
        return presence.apply(offer).connected()
                ? accept(rematched())
                : accept(new RematchWithdrawn(offer), new RematchOffered(seat));
    }

    private Rematched rematched() {
        return new Rematched(newRoomId.get());
    }
}
