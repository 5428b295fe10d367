package dev.parlor.leaderboard;

import dev.parlor.engine.Board;

/** Knows that an unlisted board does not exist, where a pure game can tell only that its name is well formed. */
public interface BoardGuard {
    boolean rulesOut(Board board);
}
