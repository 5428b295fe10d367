package dev.parlor.app;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.platform.pools.ReadPool;
import dev.parlor.players.progress.ProgressStore;
import dev.parlor.ranking.boards.Leaderboards;
import dev.parlor.ranking.boards.Period;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Hibernate takes about a second over its first query, which would else fall on a player. No page waits for it. */
@Component
record WarmUp(Catalog catalog, Leaderboards leaderboards, ProgressStore progress, ReadPool reads) {
    @EventListener(ApplicationReadyEvent.class)
    @SuppressWarnings("FutureReturnValueIgnored") // If it fails, the first player's query is slow.
    void queryOnce() {
        Game game = catalog.allGames().get(0);
        reads.submit("warm-up", () -> {
            progress.of("", game.name());
            return leaderboards.page(game.boards().get(0), Period.DAY, 0, 1, "");
        });
    }
}
