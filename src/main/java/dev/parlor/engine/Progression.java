package dev.parlor.engine;

import dev.parlor.engine.events.Event;
import dev.parlor.engine.progress.ProgressChange;
import java.util.List;

/** What a room unlocks and spends. */
public interface Progression<S> {
    /** What an event, which led to this state, changes in the first seat's progress. It commits with the event. */
    default List<ProgressChange> progressChanges(Event event, S state) {
        return List.of();
    }
}
