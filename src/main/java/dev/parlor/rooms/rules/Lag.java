package dev.parlor.rooms.rules;

/**
 * The time since the last move that was not the player's own, in milliseconds.
 *
 * @param networkMs their socket's round trip, which a client can stretch
 * @param serverMs how long this server took to tell of the last move
 */
public record Lag(long networkMs, long serverMs) {
    public static final Lag NONE = new Lag(0, 0);
}
