package dev.parlor.engine.events;

/** Why a game ended, by its name on the wire and in the journal. These are the room's own; a game adds its ways to end. */
public record Reason(String name) {
    public static final Reason DRAW = new Reason("draw");
    public static final Reason RESIGNED = new Reason("resigned");
    public static final Reason TIMEOUT = new Reason("timeout");
    public static final Reason ABANDONED = new Reason("abandoned");
    public static final Reason NO_SHOW = new Reason("no-show");
    public static final Reason ABORTED = new Reason("aborted");
}
