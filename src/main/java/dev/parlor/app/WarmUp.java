package dev.parlor.app;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.players.progress.ProgressStore;
import dev.parlor.ranking.boards.Leaderboards;
import dev.parlor.ranking.boards.Period;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Hibernate takes about a second over its first query, which would else fall on the winning move of the first game. */
@Component
record WarmUp(Catalog catalog, Leaderboards leaderboards, ProgressStore progress) {
    @EventListener(ApplicationReadyEvent.class)
    void queryOnce() {
        Game game = catalog.allGames().get(0);
        progress.of("", game.name());
        leaderboards.page(game.boards().get(0), Period.DAY, 0, 1, "");
    }
}
