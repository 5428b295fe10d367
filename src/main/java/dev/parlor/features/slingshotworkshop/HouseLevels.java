package dev.parlor.features.slingshotworkshop;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parlor.engine.LevelFiles;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.level.LevelLimits;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.Player;
import jakarta.persistence.EntityManager;
import java.util.List;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Publishes the levels that a new site's list starts with. Each is stored once, so its board stays fair and the host can hide it. */
@Component
record HouseLevels(LevelFiles files, JdbcClient jdbc, EntityManager entities, GroupCommit commits) {
    /** For clients that expect every level to have one. No player has its id. */
    static final Player AUTHOR = new Player("house", "Parlor", true);

    /** Their ids follow from their order, so a new file goes last. They count as older than any player's level. */
    @EventListener(ApplicationReadyEvent.class)
    void publishMissing() {
        List<Level> levels = files.read("slingshot-house", Level.class, LevelLimits::check);
        for (int index = 0; index < levels.size(); index++) {
            String id = AUTHOR.id() + (index + 1);
            var row = new PublishedLevel(id, levels.get(index), null, id, levels.size() - index);
            if (!isStored(id)) {
                // Another server that starts at the same time may be first.
                commits.submit(() -> entities.persist(row))
                        .exceptionallyComposeAsync(
                                failure -> isStored(id) ? completedFuture(null) : failedFuture(failure))
                        .join();
            }
        }
    }

    private boolean isStored(String id) {
        return jdbc.sql("SELECT 1 FROM published_level WHERE id = ?")
                .param(id)
                .query(Integer.class)
                .optional()
                .isPresent();
    }
}
