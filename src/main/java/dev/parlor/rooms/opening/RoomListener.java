package dev.parlor.rooms.opening;

import dev.parlor.rooms.journal.Append;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.rules.RoomState;
import dev.parlor.rooms.rules.Step;

/**
 * A feature that stores something with the steps of some rooms. It is called on the rooms' threads for every room, so it passes over
 * the others at once, and only adds to the append.
 */
public interface RoomListener {
    /** May refuse the room, by a {@link RefusedException}. */
    default void opened(History<?> history, Append into) {}

    /** The history is as it was before the step, and the state as it is after. */
    void stepped(History<?> history, Step step, RoomState<?> next, Append into);
}
