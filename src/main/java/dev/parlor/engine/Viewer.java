package dev.parlor.engine;

/** Whom a view or an event is for. */
public record Viewer(int seat) {
    public static final Viewer SPECTATOR = new Viewer(-1);
}
