package dev.parlor.rooms.web;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.platform.http.Operation;
import dev.parlor.rooms.opening.Opener;
import dev.parlor.rooms.opening.Rulebooks;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** What a program can {@code create}. */
@RestController
record GamesController(Catalog catalog, Rulebooks rulebooks, Opener opener) {
    record ListedMode(String mode, List<String> options) {}

    record ListedGame(String game, List<ListedMode> modes) {}

    record Games(List<ListedGame> games) {}

    @Operation("The games, their modes, and the names of each mode's options")
    @GetMapping("/api/games")
    Games games() {
        return new Games(catalog.games().stream().map(this::listed).toList());
    }

    private ListedGame listed(Game game) {
        return new ListedGame(
                game.name(),
                game.modes().stream()
                        .map(mode -> new ListedMode(
                                mode.name(), opener.optionNames(rulebooks.require(game.name(), mode.name()))))
                        .toList());
    }
}
