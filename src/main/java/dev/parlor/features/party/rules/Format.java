package dev.parlor.features.party.rules;

/** A kind of round. Its name is stored. */
public enum Format {
    DEAL(0),
    ARENA(30_000),
    KNOCKOUT(30_000);

    /** For how long games that run at the round's end may go on, and still count. */
    public final long graceMs;

    Format(long graceMs) {
        this.graceMs = graceMs;
    }
}
