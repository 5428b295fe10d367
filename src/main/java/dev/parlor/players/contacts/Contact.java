package dev.parlor.players.contacts;

/**
 * Somebody on a player's list, as that player stands with them.
 *
 * @param back what the other has made of the player
 * @param since when the later of the two was stored
 */
public record Contact(String id, Kind kind, Kind back, long since) {
    public enum Kind {
        NONE,
        FRIEND,
        BLOCKED
    }

    public boolean isFriend() {
        return kind == Kind.FRIEND;
    }

    public boolean isMutual() {
        return kind == Kind.FRIEND && back == Kind.FRIEND;
    }
}
