package dev.parlor.rooms.rules;

/** All that players can say to each other. */
public enum Reaction {
    HELLO,
    GOOD_LUCK,
    NICE_MOVE,
    OOPS,
    GOOD_GAME,
    THANKS
}
