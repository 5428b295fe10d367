package dev.parlor.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;

/**
 * A set of rules, as pure functions: time and randomness are arguments.
 *
 * <p>Commands, events, options and views are records that become JSON as they stand. An {@code Optional} component is
 * left out when empty, a null one is written as null, and enum constants are written in kebab case.
 *
 * @param <S> the state, which is immutable
 */
public interface Game<S> {
    /** The name in addresses and messages, and of the game's folder in the frontend. */
    String name();

    /** The first is the one that "Play" starts. */
    List<Mode> modes();

    /** The rules that the rooms of a mode follow in place of these, such as a race's. */
    default Optional<Game<?>> otherRulesFor(Mode mode) {
        return Optional.empty();
    }

    /** The game that these rules wrap, whose commands and events they take beside their own. */
    default Optional<Game<?>> wrapped() {
        return Optional.empty();
    }

    List<Board> boards();

    /** A board that no list shows, because it is one of many: see {@link Board#family}. */
    default Optional<Board> unlistedBoard(String name) {
        return modes().stream()
                .flatMap(mode -> otherRulesFor(mode).flatMap(rules -> rules.unlistedBoard(name)).stream())
                .findFirst();
    }

    /** The sealed interface over the game's commands. */
    Class<? extends Command> commandType();

    /** The sealed interface over the game's events. */
    Class<? extends Event> eventType();

    /** The events that set up a new room. They hold all that {@link #start} needs, so levels may change later. */
    Decision open(Opening opening);

    /** The state after the events that {@link #open} returned. */
    S start(List<Event> opening);

    /** Called only while the room is in play, and after any deadline that is due has fired. */
    Decision decide(S state, int seat, Command command, Context context);

    /** Whether {@link #open} or {@link #decide} may take many milliseconds, and so must keep off the rooms' threads. */
    default boolean isSlow() {
        return false;
    }

    /** Copies the facts of an event, and applies no rules. Also gets {@link Resumed} and {@link Finished}. */
    S evolve(S state, Event event);

    /** What the viewer may see of the state. */
    Object view(S state, Viewer viewer);

    /** What the viewer may see of an event, given the room's current state. */
    default Optional<Event> show(Event event, Viewer viewer, S state) {
        return Optional.of(event);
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

    /** A game with the mode {@link Duels#COMPUTER} has one. */
    default Optional<Computer<S>> computer() {
        return Optional.empty();
    }

    /** When, in epoch milliseconds, {@link #expire} is to be called. */
    default OptionalLong deadline(S state) {
        return OptionalLong.empty();
    }

    /** What happens at the deadline. The events must move or clear it, or lead to an outcome. */
    default List<Event> expire(S state, Context context) {
        return List.of();
    }

    /** What a finished room means for the leaderboards. */
    Ranking ranking(S state, Mode mode, Outcome outcome);

    /**
     * The board of averages on which an event, which led to this state, begins an attempt. The attempt has failed until
     * the room's {@link #ranking} scores on that board, so walking away from a bad run does not hide it.
     */
    default Optional<Board> attemptBegunBy(Event event, S state) {
        return Optional.empty();
    }

    /** What an event, which led to this state, changes in the first seat's progress. It commits with the event. */
    default List<ProgressChange> progressChanges(Event event, S state) {
        return List.of();
    }

    /**
     * The events that bring an unfinished run up to date with what its player has earned or spent in other rooms. Asked when
     * they come back to it.
     */
    default List<Event> catchUp(S state, Supplier<Progress> progress) {
        return List.of();
    }

    /** What the game's lobby shows of a player's progress, such as a map of levels. */
    default Object overview(Progress progress) {
        return Map.of();
    }
}
