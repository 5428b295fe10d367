package dev.parlor.leaderboard;

import dev.parlor.engine.Board;

/** The two numbers that rank a run. */
record Figures(long score, long tiebreak) {
    static final Figures ZERO = new Figures(0, 0);

    /** The same figures, turned so that on this kind of board the lower is the better. */
    Figures sortable(Board.Kind kind) {
        return kind.isTimed() ? this : new Figures(-score, -tiebreak);
    }

    boolean beats(Figures other, Board.Kind kind) {
        Figures mine = sortable(kind);
        Figures theirs = other.sortable(kind);
        return mine.score != theirs.score ? mine.score < theirs.score : mine.tiebreak < theirs.tiebreak;
    }
}
