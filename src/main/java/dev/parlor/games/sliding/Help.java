package dev.parlor.games.sliding;

/** What a player can ask of the solver during a run. */
enum Help {
    HINT,
    SOLUTION
}
