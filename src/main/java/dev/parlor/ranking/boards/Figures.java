package dev.parlor.ranking.boards;

import dev.parlor.engine.ranking.Leaderboard;

/** The two numbers that rank a run. */
public record Figures(long score, long tiebreak) {
    public static final Figures ZERO = new Figures(0, 0);

    /** The same figures, turned so that on this kind of board the lower is the better. */
    Figures sortable(Leaderboard.Kind kind) {
        return kind.isTimed() ? this : new Figures(-score, -tiebreak);
    }

    public boolean beats(Figures other, Leaderboard.Kind kind) {
        Figures mine = sortable(kind);
        Figures theirs = other.sortable(kind);
        return mine.score != theirs.score ? mine.score < theirs.score : mine.tiebreak < theirs.tiebreak;
    }
}
