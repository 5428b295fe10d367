package dev.parlor.games.match3.model;

/** What lies on a cell in layers. */
public enum Obstacle {
    /** A block in place of a gem. */
    ICE,
    /** Holds the cell's gem in place. */
    CHAIN,
    /** Lies under whatever else the cell holds. */
    JELLY;

    public static final int MAX_LAYERS = 3;
}
