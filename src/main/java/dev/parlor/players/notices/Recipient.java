package dev.parlor.players.notices;

/** One open socket of a player. */
public interface Recipient {
    String playerId();

    /** Never blocks. */
    void send(String message);
}
