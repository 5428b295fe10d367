package dev.parlor.engine;

import dev.parlor.engine.events.Event;
import java.util.Optional;

/** The filter on every way out of a room. */
public interface Presentation<S> {
    /** What the viewer may see of the state. */
    Object view(S state, Viewer viewer);

    /** What the viewer may see of an event, given the room's current state. */
    default Optional<Event> show(Event event, Viewer viewer, S state) {
        return Optional.of(event);
    }
}
