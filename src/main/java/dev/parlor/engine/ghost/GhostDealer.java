package dev.parlor.engine.ghost;

import dev.parlor.engine.Decision;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.ranking.Leaderboard;
import java.util.List;
import java.util.Optional;

/** What a game for one must say for its runs to be raced as ghosts. */
public interface GhostDealer<S> {
    /** The game's own opening events of somebody's run, as they are for a player with this progress. It refuses a locked level. */
    default Decision dealAgain(List<Event> opening, Progress progress) {
        return Decision.accept(opening);
    }

    /** The board of a deal that the host can hide. */
    default Optional<Leaderboard> boardOf(List<Event> opening) {
        return Optional.empty();
    }

    /** Such a run beats nobody. */
    default boolean wasHelped(S run) {
        return false;
    }
}
