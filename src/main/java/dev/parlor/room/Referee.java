package dev.parlor.room;

import static dev.parlor.engine.Decision.accept;
import static dev.parlor.engine.Refusal.Code.GAME_OVER;
import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;
import static dev.parlor.engine.Refusal.Code.NOT_YOUR_TURN;

import dev.parlor.engine.Command;
import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Event;
import dev.parlor.engine.Finished;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.Outcome;
import dev.parlor.engine.Reason;
import dev.parlor.room.RoomEvent.RematchDeclined;
import dev.parlor.room.RoomEvent.RematchOffered;
import dev.parlor.room.RoomEvent.RematchWithdrawn;
import dev.parlor.room.RoomEvent.Rematched;
import dev.parlor.room.RoomEvent.ScoreReset;
import dev.parlor.room.RoomEvent.SeatFreed;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Decides one command or deadline: by the room's own rules, or else by the game's. It changes nothing. */
record Referee<S>(RoomState<S> state, Context context, IntFunction<Presence> presence, Supplier<String> newRoomId) {
    Decision decide(int seat, Command command) {
        if (command instanceof RoomCommand.Rematch
                || command instanceof RoomCommand.DeclineRematch
                || command instanceof RoomCommand.Restart
                || command instanceof RoomCommand.ResetScore) {
            return state.table().next() == null
                    ? continueSeries(seat, command)
                    : GAME_OVER.because(
                            "play has moved on to room " + state.table().next());
        }
        if (state.isOver()) {
            return GAME_OVER.because("this game is over");
        }
        boolean waiting = state.table().status() == Status.WAITING;
        if (command instanceof RoomCommand.Resign) {
            return accept(leaving(seat, waiting ? Reason.ABORTED : Reason.RESIGNED));
        } else if (command instanceof RoomCommand.Claim) {
            return claim(seat);
        } else if (command instanceof RoomCommand.FreeSeat) {
            return freeSeat(seat);
        } else if (waiting) {
            return NOT_YOUR_TURN.because("the other seat is still free");
        }
        Decision decision = state.game().decide(state.position(), seat, command, context);
        return decision instanceof Decision.Accepted accepted ? accept(concluded(accepted.events())) : decision;
    }

    /** What happens now that the room's deadline has come. */
    List<Event> expire() {
        if (state.gameDeadline() > context.now()) {
            return List.of(leaving(0, Reason.ABORTED));
        }
        return concluded(state.game().expire(state.position(), context));
    }

    private List<Event> concluded(List<Event> events) {
        return state.game()
                .outcome(state.positionAfter(events))
                .map(outcome -> Stream.concat(events.stream(), Stream.of(new Finished(outcome)))
                        .toList())
                .orElse(events);
    }

    private Finished leaving(int seat, Reason reason) {
        return new Finished(state.game().outcomeOfLeaving(state.position(), seat, reason));
    }

    private Decision claim(int seat) {
        if (state.hasOneHuman() || state.table().moves().contains(0)) {
            return ILLEGAL_MOVE.because("a win can be claimed only online, once both players have moved");
        }
        int other = 1 - seat;
        Presence opponent = presence.apply(other);
        if (!opponent.connected() && context.now() - opponent.since() >= Patience.FOR_ABSENCE) {
            return accept(leaving(other, Reason.ABANDONED));
        }
        boolean awaited = state.game().turn(state.position()).equals(OptionalInt.of(other));
        if (awaited && context.now() - state.table().idleSince() >= Patience.FOR_MOVE) {
            return accept(leaving(other, Reason.TIMEOUT));
        }
        return ILLEGAL_MOVE.because("the opponent has neither been gone for 60 seconds nor owed a move for 3 minutes");
    }

    private Decision freeSeat(int seat) {
        Table table = state.table();
        if (state.hasOneHuman() || seat != 0 || !table.series().equals(Series.FRESH)) {
            return ILLEGAL_MOVE.because("only the inviter can free the seat, and only in the first game");
        }
        if (table.status() == Status.WAITING) {
            return ILLEGAL_MOVE.because("the seat is free already");
        }
        return table.moves().get(1) == 0
                ? accept(new SeatFreed(1))
                : ILLEGAL_MOVE.because("the seat can be freed only before the second move");
    }

    private Decision continueSeries(int seat, Command command) {
        if (command instanceof RoomCommand.ResetScore) {
            return state.mode().seating() == Seating.ONE_SCREEN
                    ? accept(new ScoreReset())
                    : ILLEGAL_MOVE.because("only a game on one screen can reset its score");
        }
        if (command instanceof RoomCommand.Restart) {
            if (!state.hasOneHuman()) {
                return ILLEGAL_MOVE.because("a game with an opponent cannot be restarted; offer a rematch after it");
            }
            return state.isOver() ? accept(rematched()) : accept(leaving(seat, Reason.ABORTED), rematched());
        }
        Integer offer = state.table().rematchOffer();
        if (command instanceof RoomCommand.DeclineRematch) {
            if (offer == null) {
                return ILLEGAL_MOVE.because("no rematch is on offer");
            }
            return accept(offer == seat ? new RematchWithdrawn(seat) : new RematchDeclined(seat));
        }
        return rematch(seat);
    }

    private Decision rematch(int seat) {
        Integer offer = state.table().rematchOffer();
        if (!state.isOver() || state.table().freeSeats() > 0) {
            return ILLEGAL_MOVE.because("a rematch follows a finished game");
        } else if (state.hasOneHuman()) {
            return accept(rematched());
        } else if (offer == null) {
            return accept(new RematchOffered(seat));
        } else if (offer == seat) {
            return ILLEGAL_MOVE.because("you have offered a rematch already");
        }
        // Leaving withdraws an offer, but a crash leaves no time to.
        return presence.apply(offer).connected()
                ? accept(rematched())
                : accept(new RematchWithdrawn(offer), new RematchOffered(seat));
    }

    private Rematched rematched() {
        return new Rematched(newRoomId.get());
    }

    /** Sides swap after a game that was played out, and stay when it was called off. */
    static boolean swapsSides(Outcome result) {
        return result.reason() != Reason.ABORTED;
    }
}
