package dev.parlor.rooms.parents;

import dev.parlor.engine.events.Outcome;
import java.util.Map;

/** Something that rooms belong to, such as the daily challenge. Each kind is a bean. */
public interface RoomParent {
    /** What a parent hears. The players are by seat. */
    record End(String parentId, String room, Map<Integer, String> players, Outcome outcome, long at) {}

    /** Stored with each of its rooms, so it never changes. It has no colon. */
    String kind();

    /** Runs after the end's commit, in a transaction of its own, and again if that fails or the server dies. It must not wait. */
    void roomEnded(End end);

    /** Names the parent of this kind that has this id, as a room stores it. */
    default String nameOf(String id) {
        return kind() + ":" + id;
    }
}
