package dev.parlor.engine;

import dev.parlor.engine.ranking.Ranking;

/** The options of a room that a party has opened. */
public interface InParty {
    /** The name of every game's mode for such rooms. */
    String MODE = "party";

    String party();

    /** From 1. */
    int round();

    /** A party keeps its own table. */
    static <S> Scoring<S> unranked() {
        return (state, mode, outcome) -> new Ranking.Unranked(MODE);
    }
}
