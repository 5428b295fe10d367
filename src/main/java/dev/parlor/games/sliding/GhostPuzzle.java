package dev.parlor.games.sliding;

import dev.parlor.engine.ghost.GhostDealer;

final class GhostPuzzle implements GhostDealer<Run> {
    @Override
    public boolean wasHelped(Run run) {
        return run.helped() || run.unranked() == WhyUnranked.TOO_FAST;
    }
}
