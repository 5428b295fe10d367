package dev.parlor.rooms.journal;

import java.util.Map;

/** What the owner of some tables holds of rooms. The clean-up asks every bean of this type what must stay of an old room. */
public interface RoomData {
    /** What stays of a room for as long as a column names it. The clean-up searches the column, unless that is nothing. */
    enum Keeps {
        REPLAY,
        /** The room's row and its seats, but not its steps. */
        LISTING,
        NOTHING
    }

    /** Every column of the owner's that holds a room's id, as {@code table.column}. */
    Map<String, Keeps> roomColumns();
}
