package dev.parlor.leaderboard;

import dev.parlor.engine.Board;
import java.util.Optional;

/** Knows what is stored about unlisted boards, where a pure game can tell only that a name is well formed. */
public interface BoardGuard {
    boolean rulesOut(Board board);

    /** The name that somebody gave to what the board ranks, such as a level. */
    default Optional<String> subjectOf(Board board) {
        return Optional.empty();
    }
}
