package dev.parlor.features.house;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import java.security.Principal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record HouseController(Catalog catalog, House house) {
    record Listed(String opponent, String name, int rating) {}

    /** The nearest is by the caller's rating, or else a newcomer's. */
    record Opponents(List<Listed> opponents, String nearest) {}

    @Operation("A game's house opponents, weakest first")
    @GetMapping("/api/house/{name}")
    Opponents opponents(@PathVariable String name, @Nullable Principal caller) {
        Game game = catalog.game(name)
                .filter(found -> !found.house().isEmpty())
                .orElseThrow(() -> Problem.notFound("no game of this name has house opponents"));
        return new Opponents(
                game.house().stream()
                        .map(opponent -> new Listed(opponent.name(), opponent.title(), opponent.rating()))
                        .toList(),
                house.nearest(game, caller == null ? null : caller.getName()).name());
    }
}
