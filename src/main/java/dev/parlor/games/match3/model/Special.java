package dev.parlor.games.match3.model;

/** A gem with a power. All but the colour bomb keep a colour, and match like any gem. */
public enum Special {
    ROW_BLASTER,
    COLUMN_BLASTER,
    BOMB,
    COLOUR_BOMB
}
