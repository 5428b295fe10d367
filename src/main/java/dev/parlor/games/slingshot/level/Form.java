package dev.parlor.games.slingshot.level;

/** A block's outline within its box of w by h. */
public enum Form {
    BOX,
    /** A circle of diameter w. */
    ROUND,
    /** A triangle with its tip at the top centre. */
    ROOF,
    /** A triangle with its tip at the top right. */
    RAMP_UP,
    /** A triangle with its tip at the top left. */
    RAMP_DOWN
}
