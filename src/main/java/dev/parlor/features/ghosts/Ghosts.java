package dev.parlor.features.ghosts;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.ghost.Ghost;
import dev.parlor.ranking.boards.LeaderboardFamily;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.opening.Hooks;
import dev.parlor.rooms.opening.ModeHook;
import dev.parlor.rooms.opening.Rulebooks;
import java.util.List;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;

/** Gives every game that has ghosts its hook. The other hooks are asked for late, since this is one of their sources. */
@Component
record Ghosts(
        Catalog catalog,
        Journal journal,
        Rulebooks rulebooks,
        ObjectProvider<Hooks> otherHooks,
        List<LeaderboardFamily> families)
        implements ModeHook.Source {
    @Override
    public List<ModeHook<?>> hooks() {
        return catalog.allGames().stream()
                .filter(Ghost::isIn)
                .<ModeHook<?>>map(game -> new GhostHook(this, game))
                .toList();
    }
}
