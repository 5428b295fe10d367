package dev.parlor.engine;

import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.events.Resumed;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * How play goes on and ends, as pure functions: time and randomness are arguments.
 *
 * @param <S> the state, which is immutable
 */
public interface Rules<S> {
    /** The sealed interfaces over the commands. */
    List<Class<? extends Command>> commandTypes();

    /** The sealed interfaces over the events. */
    List<Class<? extends Event>> eventTypes();

    /** Called only while the room is in play, and after any deadline has fired that was due when the command arrived. */
    Decision decide(S state, int seat, Command command, Context context);

    /** Whether opening or deciding may take many milliseconds, and so must keep off the rooms' threads. */
    default boolean isSlow() {
        return false;
    }

    /** Copies the facts of an event, and applies no rules. Also gets {@link Finished}. */
    S evolve(S state, Event event);

    /** Moves every stored moment on, so that time in which nobody could play costs nothing. */
    default S shiftClocks(S state, long ms) {
        return state;
    }

    /** Asked after each step; the room ends with the first answer. */
    Optional<Outcome> outcome(S state);

    /** The outcome when a seat resigns, or when the room is restarted or expires ({@link Reason#ABORTED}). */
    Outcome outcomeOfLeaving(S state, int seat, Reason reason);

    /** The seat that the game waits for, in a game of turns. */
    default OptionalInt turn(S state) {
        return OptionalInt.empty();
    }

    /** The clocks that a game of turns offers online. The first is a quick match's, unless it asks for another. */
    default List<TimeControl> timeControls() {
        return List.of();
    }

    /** The rules of the mode {@link Duels#COMPUTER} have one. */
    default Optional<Computer<S>> computer() {
        return Optional.empty();
    }

    default Optional<Analyst<S>> analyst() {
        return Optional.empty();
    }

    /** The ways to play that a game of turns offers. */
    default Variants variants() {
        return Variants.NONE;
    }

    /** When, in epoch milliseconds, {@link #expire} is to be called. */
    default OptionalLong deadline(S state) {
        return OptionalLong.empty();
    }

    /** What happens at the deadline. The events must move or clear it, or lead to an outcome. */
    default List<Event> expire(S state, Context context) {
        return List.of();
    }

    /** The state after any event that concerns the game, {@link Resumed} too. */
    default S after(S state, Event event) {
        return event instanceof Resumed resumed ? shiftClocks(state, resumed.gapMs()) : evolve(state, event);
    }
}
