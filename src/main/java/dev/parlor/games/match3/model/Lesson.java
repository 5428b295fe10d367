package dev.parlor.games.match3.model;

/** What a level brings in. The frontend holds the text. */
public enum Lesson {
    SWAP,
    COLLECT,
    LINE_BLASTER,
    JELLY,
    BOMB,
    HOLES,
    COLOUR_BOMB,
    COMBOS,
    ICE,
    THICK_ICE,
    STAR_STONES,
    THICK_JELLY,
    CHAINS,
    THICK_CHAINS
}
