package dev.parlor.engine;

import dev.parlor.engine.events.Event;
import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.progress.ProgressChange;
import java.util.List;
import java.util.function.Supplier;

/** What a room unlocks and spends. */
public interface Progression<S> {
    /** What an event, which led to this state, changes in the first seat's progress. It commits with the event. */
    default List<ProgressChange> progressChanges(Event event, S state) {
        return List.of();
    }

    /** The events that bring an unfinished run up to date with what its player has earned or spent in other rooms, when they come back to it. */
    default List<Event> catchUp(S state, Supplier<Progress> progress) {
        return List.of();
    }
}
