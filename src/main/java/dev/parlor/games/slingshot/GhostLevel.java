package dev.parlor.games.slingshot;

import dev.parlor.engine.Decision;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.ghost.GhostDealer;
import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.games.slingshot.level.Campaign;
import java.util.List;
import java.util.Optional;

record GhostLevel(Campaign campaign) implements GhostDealer<Attempt> {
    @Override
    public Decision dealAgain(List<Event> opening, Progress progress) {
        int number = staged(opening).number().orElse(1);
        return campaign.isUnlocked(number, progress) ? Decision.accept(opening) : Modes.locked(number);
    }

    @Override
    public Optional<Leaderboard> boardOf(List<Event> opening) {
        return staged(opening).published().map(SlingshotLeaderboards::ofPublished);
    }

    private static SlingshotEvent.Staged staged(List<Event> opening) {
        return (SlingshotEvent.Staged) opening.get(0);
    }
}
