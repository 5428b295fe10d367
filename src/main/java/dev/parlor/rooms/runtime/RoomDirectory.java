package dev.parlor.rooms.runtime;

import dev.parlor.engine.Mode.Seating;
import dev.parlor.rooms.audience.Listing;
import dev.parlor.rooms.rules.RoomState;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What other threads may know of the rooms in memory, as of the last task of each. */
@Component
class RoomDirectory {
    private final Map<String, Listing> listings = new ConcurrentHashMap<>();
    private final Map<String, Integer> followedVersions = new ConcurrentHashMap<>();

    /** The rooms that the home page may show. */
    List<Listing> listings() {
        return List.copyOf(listings.values());
    }

    /** The version of each room that a socket follows. */
    Map<String, Integer> followedVersions() {
        return Map.copyOf(followedVersions);
    }

    /** A room that nobody follows has no entry, so none outlasts its room. */
    void update(Room<?> room) {
        String id = room.history.room().id();
        RoomState<?> state = room.history.state();
        followedVersions.compute(id, (same, old) -> room.audience.isEmptyFor(0) ? null : state.version());
        Seating seating = state.terms().seating();
        if (seating == Seating.QUICK_MATCH || seating == Seating.COMPUTER) {
            Listing listing = !state.isOver() && room.audience.hasPlayers() ? listingOf(room) : null;
            listings.compute(id, (same, old) -> listing);
        }
    }

    /** A name may have to be read from a database that is down, and the room must go on all the same. */
    private static @Nullable Listing listingOf(Room<?> room) {
        try {
            return room.presenter.listing(room.audience.spectators());
        } catch (RuntimeException e) {
            Failures.log(e);
            return null;
        }
    }
}
