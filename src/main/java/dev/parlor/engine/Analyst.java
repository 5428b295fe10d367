package dev.parlor.engine;

import dev.parlor.engine.events.Outcome;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Looks back on a finished game of turns. Many threads use one instance at once. */
public interface Analyst<S> {
    enum Verdict {
        GOOD,
        MISTAKE,
        /** A search has proved that the other side can force a win after it, and has found a move where it proves none. */
        LOSING
    }

    /**
     * One move, judged.
     *
     * @param best the cell itself, if the move was good
     * @param lead after the move, from 1 for a win of seat 0 to -1 for one of seat 1
     */
    record Move(int seat, int cell, Verdict verdict, int best, double lead, String notation, String bestNotation) {}

    /** The moves that stand, with the whole game as text in its usual notation. */
    record Analysis(List<Move> moves, String record) {}

    /** How many moves stand. */
    int countMoves(S state);

    /** It does a bounded amount of work, and judges less sharply once time is up. */
    Analysis analyse(S end, Outcome outcome, BooleanSupplier timeIsUp);
}
