package dev.parlor.pages;

import dev.parlor.catalog.Catalog;
import dev.parlor.engine.Board;
import dev.parlor.leaderboard.Leaderboards;
import dev.parlor.leaderboard.Period;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Hibernate takes about a second over its first query, which would else fall on the winning move of the first game. */
@Component
record WarmUp(Catalog catalog, Leaderboards leaderboards) {
    @EventListener(ApplicationReadyEvent.class)
    void readOneBoard() {
        Board board = catalog.games().get(0).boards().get(0);
        leaderboards.page(board, Period.DAY, 0, 1);
        leaderboards.entryOf(board, Period.DAY, "");
    }
}
