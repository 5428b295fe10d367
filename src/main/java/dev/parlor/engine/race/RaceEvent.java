package dev.parlor.engine.race;

import dev.parlor.engine.events.Event;
import java.util.List;
import java.util.Optional;

/** Moments are epoch milliseconds. */
sealed interface RaceEvent extends Event {
    /** The game's own opening follows, dealt at this moment. Nobody is shown either. */
    record Staged(long at) implements RaceEvent {}

    record Readied(int seat) implements RaceEvent {}

    record CountdownBegan(long startsAt) implements RaceEvent {}

    /** The boards are never stored: each viewer is shown their own view of them. */
    record Started(long at, Optional<List<Object>> boards) implements RaceEvent {}
}
