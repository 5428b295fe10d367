package dev.parlor.players.progress;

/** A step spends something that its player no longer has. */
public final class OverspentException extends RuntimeException {
    OverspentException(String counter) {
        super("nothing is left to spend of " + counter, null, false, false);
    }
}
