package dev.parlor.rooms.audience;

import dev.parlor.players.notices.Recipient;

/** One socket, as a room sees it. No method may block. */
public interface Client extends Recipient {

    /** Notes that the client has had this room up to this version. False if the socket has closed meanwhile. */
    boolean follow(String room, int version);

    void unfollow(String room);

    /** Whether the socket has closed, so that no answer can reach it. */
    default boolean hasLeft() {
        return false;
    }

    /** The socket's last measured round trip, or 0. */
    default long lagMs() {
        return 0;
    }

    default void measureLag() {}
}
