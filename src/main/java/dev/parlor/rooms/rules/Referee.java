package dev.parlor.rooms.rules;

import static dev.parlor.engine.Decision.accept;
import static dev.parlor.engine.Refusal.Code.GAME_OVER;
import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;
import static dev.parlor.engine.Refusal.Code.NOT_YOUR_TURN;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Rules;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Decides one command or deadline: by the room's own rules, or else by the game's. It changes nothing. */
public record Referee<S>(
        RoomState<S> state, Context context, Lag lag, IntFunction<Presence> presence, Supplier<String> newRoomId) {
    public Decision decide(int seat, Command command) {
        if (state.isInParty() && isLeftToParty(command)) {
            return ILLEGAL_MOVE.because("a party opens and pairs its own games; resign to give this one up");
        } else if (command instanceof RoomCommand.OfSeries ofSeries) {
            return new SeriesRules(
                            state,
                            presence,
                            newRoomId,
                            () -> leaving(seat, state.isAtStakeAgainstHouse() ? Reason.RESIGNED : Reason.ABORTED))
                    .decide(seat, ofSeries);
        } else if (state.isOver()) {
            return GAME_OVER.because("this game is over");
        }
        boolean waiting = state.table().status() == Status.WAITING;
        if (command instanceof RoomCommand.Resign) {
            boolean isFree = waiting || (state.terms().isAgainstHouse() && !state.isAtStakeAgainstHouse());
            return accept(ended(leaving(seat, isFree ? Reason.ABORTED : Reason.RESIGNED)));
        } else if (command instanceof RoomCommand.Abort) {
            return (state.hasOneHuman() && !state.terms().isAgainstHouse())
                            || state.table().bothHaveMoved()
                    ? ILLEGAL_MOVE.because(
                            "only an online game can be called off, and only until both players have moved")
                    : accept(callOff());
        } else if (command instanceof RoomCommand.Claim) {
            return claim(seat);
        } else if (command instanceof RoomCommand.FreeSeat) {
            return freeSeat(seat);
        } else if (waiting) {
            return NOT_YOUR_TURN.because("the other seat is still free");
        } else if (command instanceof RoomCommand.Draw) {
            return draw(seat);
        } else if (command instanceof RoomCommand.DeclineDraw) {
            return isOfferedDraw(seat)
                    ? accept(new RoomEvent.DrawDeclined(seat))
                    : ILLEGAL_MOVE.because("your opponent offers no draw");
        } else if (command instanceof RoomCommand.TakeBack) {
            return state.terms().computer().isPresent() && !state.terms().isAgainstHouse()
                    ? takeBack(seat)
                    : askToTakeBack(seat);
        } else if (command instanceof RoomCommand.AcceptTakeBack || command instanceof RoomCommand.DeclineTakeBack) {
            return answerTakeBack(seat, command instanceof RoomCommand.AcceptTakeBack);
        }
        Decision decision = state.rules().decide(state.position(), seat, command, context);
        return decision instanceof Decision.Accepted accepted
                ? accept(concluded(withClocks(accepted.events(), true)))
                : decision;
    }

    /** The room's deadline assumes the greatest lag, so a player with less can be out of time before it fires. */
    public boolean isOutOfTime(int seat) {
        return state.clockedSeat().equals(OptionalInt.of(seat)) && flagFallsAt() <= context.arrivedAt();
    }

    /** What happens now that the room's deadline has come, or a player is out of time. */
    public List<Event> expire() {
        if (flagFallsAt() <= context.now()) {
            return ended(leaving(state.clockedSeat().orElseThrow(), Reason.TIMEOUT));
        } else if (state.gameDeadline() <= context.now()) {
            List<Event> events = concluded(state.rules().expire(state.position(), context));
            if (events.isEmpty()) {
                throw new IllegalStateException(
                        state.rules().getClass().getSimpleName() + " does nothing at its deadline");
            }
            return events;
        } else if (state.isAtStakeAgainstHouse()) {
            return ended(leaving(state.terms().creatorSeat(), Reason.ABANDONED));
        }
        return state.waitsForShowingUp()
                ? ended(leaving(state.rules().turn(state.position()).orElseThrow(), Reason.NO_SHOW))
                : callOff();
    }

    /** Time that was given from outside is up. A game for two is called off. A run ends where it stands, once what was under way has landed. */
    public List<Event> stop() {
        if (!state.hasOneHuman()) {
            return callOff();
        }
        Rules<S> rules = state.rules();
        List<Event> landed =
                state.gameDeadline() == Long.MAX_VALUE ? List.of() : rules.expire(state.position(), context);
        S last = state.positionAfter(landed);
        return with(
                landed,
                new Finished(rules.outcome(last).orElseGet(() -> rules.outcomeOfLeaving(last, 0, Reason.TIMEOUT))));
    }

    public List<Event> callOff() {
        return ended(leaving(0, Reason.ABORTED));
    }

    public List<Event> declineChallenge() {
        return Stream.concat(Stream.of(new RoomEvent.ChallengeDeclined()), callOff().stream())
                .toList();
    }

    private static boolean isLeftToParty(Command command) {
        return command instanceof RoomCommand.OfSeries
                || command instanceof RoomCommand.Abort
                || command instanceof RoomCommand.FreeSeat;
    }

    private long flagFallsAt() {
        Clocks clocks = state.clocks();
        OptionalInt seat = state.clockedSeat();
        return state.flagFallsAt(clocks == null || seat.isEmpty() ? 0 : clocks.forgivenMs(seat.getAsInt(), lag));
    }

    private List<Event> concluded(List<Event> events) {
        return state.rules()
                .outcome(state.positionAfter(events))
                .map(outcome -> with(events, new Finished(outcome)))
                .orElse(events);
    }

    private List<Event> ended(Finished finished) {
        return with(withClocks(List.of(), false), finished);
    }

    private List<Event> withClocks(List<Event> events, boolean moved) {
        Clocks clocks = state.clocks();
        OptionalInt seat = state.clockedSeat();
        if (clocks == null || seat.isEmpty()) {
            return events;
        }
        long elapsedMs = context.arrivedAt() - state.table().idleSince();
        return with(events, clocks.charge(seat.getAsInt(), elapsedMs, lag, moved));
    }

    private static List<Event> with(List<Event> events, Event last) {
        return Stream.concat(events.stream(), Stream.of(last)).toList();
    }

    private Finished leaving(int seat, Reason reason) {
        return new Finished(state.rules().outcomeOfLeaving(state.position(), seat, reason));
    }

    private Decision draw(int seat) {
        if (state.hasOneHuman() || state.rules().turn(state.position()).isEmpty()) {
            return ILLEGAL_MOVE.because("a draw can be offered only online, in a game of turns");
        } else if (isOfferedDraw(seat)) {
            return accept(ended(new Finished(Outcome.noWinner(Reason.DRAW))));
        }
        return state.drawOffers().mayOffer(seat)
                ? accept(new RoomEvent.DrawOffered(seat))
                : ILLEGAL_MOVE.because("you have offered a draw since your last move");
    }

    private boolean isOfferedDraw(int seat) {
        return Integer.valueOf(1 - seat).equals(state.drawOffers().standing());
    }

    private Decision takeBack(int seat) {
        return state.rules()
                .computer()
                .map(computer -> computer.takeBack(state.position(), seat))
                .orElseGet(() -> ILLEGAL_MOVE.because("this game has no moves to take back"));
    }

    private Decision askToTakeBack(int seat) {
        if (!state.terms().isUnrated() || !state.table().bothHaveMoved()) {
            return ILLEGAL_MOVE.because(
                    "a move can be taken back only in an unrated game, and against a person once both have moved");
        } else if (state.takeBacks().standing() != null) {
            return ILLEGAL_MOVE.because("a request to take back stands already");
        } else if (!state.takeBacks().mayAsk(seat)) {
            return ILLEGAL_MOVE
                    .because("you have asked to take back since your last move")
                    .withCause("asked-already");
        }
        return takeBack(seat) instanceof Refusal refusal ? refusal : accept(new RoomEvent.TakeBackAsked(seat));
    }

    /** A live clock keeps what was spent and gains nothing. In a game of days the move has its full time again. */
    private Decision answerTakeBack(int seat, boolean accepts) {
        if (!Integer.valueOf(1 - seat).equals(state.takeBacks().standing())) {
            return ILLEGAL_MOVE.because("your opponent does not ask to take back");
        } else if (!accepts) {
            return accept(new RoomEvent.TakeBackDeclined(seat));
        }
        Decision undone = takeBack(1 - seat).precededBy(new RoomEvent.TakeBackAccepted(seat));
        return undone instanceof Decision.Accepted accepted
                ? accept(withClocks(accepted.events(), state.terms().isSlow()))
                : undone;
    }

    private Decision claim(int seat) {
        if (state.terms().isSlow()) {
            return ILLEGAL_MOVE.because("a game of days has no claim; only its clock ends it");
        } else if (state.hasOneHuman() || !state.table().bothHaveMoved()) {
            return ILLEGAL_MOVE.because("a win can be claimed only online, once both players have moved");
        }
        int other = 1 - seat;
        Presence opponent = presence.apply(other);
        if (!opponent.connected() && context.now() - opponent.since() >= Timeouts.FOR_ABSENCE) {
            return accept(ended(leaving(other, Reason.ABANDONED)));
        } else if (state.clocks() != null) {
            return ILLEGAL_MOVE.because("the opponent has not been gone for 60 seconds, and may use their clock");
        }
        boolean awaited = state.rules().turn(state.position()).equals(OptionalInt.of(other));
        if (awaited && context.now() - state.table().idleSince() >= Timeouts.FOR_MOVE) {
            return accept(leaving(other, Reason.TIMEOUT));
        }
        return ILLEGAL_MOVE.because("the opponent has neither been gone for 60 seconds nor owed a move for 3 minutes");
    }

    private Decision freeSeat(int seat) {
        Table table = state.table();
        int invited = table.invitedSeat();
        if (state.terms().isChallenge()) {
            return ILLEGAL_MOVE.because("the seat of a challenge is nobody else's; call the game off instead");
        } else if (state.terms().seating() != Seating.INVITATION
                || seat == invited
                || !table.series().isBlank()) {
            return ILLEGAL_MOVE.because("only the inviter can free the seat, and only in the first game");
        } else if (table.status() == Status.WAITING) {
            return ILLEGAL_MOVE.because("the seat is free already");
        }
        return table.moves().get(invited) == 0
                ? accept(new RoomEvent.SeatFreed(invited))
                : ILLEGAL_MOVE.because("the seat can be freed only before its first move");
    }
}
