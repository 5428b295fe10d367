package dev.parlor.players.progress;

import dev.parlor.engine.Catalog;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import java.security.Principal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ProgressController {
    private final Catalog catalog;
    private final ProgressStore store;

    ProgressController(Catalog catalog, ProgressStore store) {
        this.catalog = catalog;
        this.store = store;
    }

    @Operation("A game's own overview of the player's progress")
    @GetMapping("/api/me/progress/{game}")
    Object overview(@PathVariable String game, Principal caller) {
        return catalog.game(game)
                .orElseThrow(() -> Problem.notFound("there is no such game"))
                .overview(store.of(caller.getName(), game));
    }
}
