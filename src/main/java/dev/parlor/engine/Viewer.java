package dev.parlor.engine;

/** Whom a view or an event is for. */
public record Viewer(int seat) {
    public static final Viewer SPECTATOR = new Viewer(-1);

    /** Someone who looks back at an earlier state of a finished game, from whom it need keep nothing that its end shows. */
    public static final Viewer HINDSIGHT = new Viewer(-2);

    /** Someone who plays the same deal at the same time, or could tell one who does. */
    public static final Viewer RIVAL = new Viewer(-3);
}
