package dev.parlor.rooms.web;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Duels;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Rules;
import dev.parlor.engine.TimeControl;
import dev.parlor.engine.Variants;
import dev.parlor.engine.ghost.Ghost;
import dev.parlor.platform.http.Problem;
import dev.parlor.players.identity.Player;
import dev.parlor.rooms.audience.Snapshot;
import dev.parlor.rooms.rules.Timeouts;
import dev.parlor.rooms.runtime.RoomReader;
import dev.parlor.site.Frame;
import dev.parlor.site.JoinedScripts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** A game's lobby, and its rooms. */
@Controller
class GamePages {
    private final Frame frame;
    private final Catalog catalog;
    private final RoomReader rooms;
    private final Previews previews;
    private final JoinedScripts scripts;

    GamePages(Frame frame, Catalog catalog, RoomReader rooms, Previews previews, JoinedScripts scripts) {
        this.scripts = scripts;
        this.previews = previews;
        this.frame = frame;
        this.catalog = catalog;
        this.rooms = rooms;
    }

    @GetMapping("/play/{name}")
    ModelAndView lobby(@PathVariable String name) {
        Game game = game(name);
        return frame.page("lobby", frame.visitor(), name, factsOf(game))
                .addObject(
                        "modes",
                        game.modes().stream()
                                .map(ModeRules::mode)
                                .filter(mode -> !mode.equals(Ghost.MODE))
                                .toList())
                .addObject("boards", game.boards())
                .addObject("scripts", scripts)
                .addObject("preview", previews.ofGame(name));
    }

    /** The page's script makes the room, so that no crawler or link preview does. */
    @GetMapping("/play/{name}/{mode}")
    ModelAndView newRoom(@PathVariable String name, @PathVariable String mode, @RequestParam Optional<String> room) {
        Game game = game(name);
        Previews.Preview preview = room.filter(unused ->
                        mode.equals(Ghost.MODE.name())) // A link may end with the punctuation of its sentence.
                .map(run -> rooms.snapshot(
                        run.replaceFirst("\\W.*", ""), frame.knownVisitor().orElse(null)))
                .map(run -> previews.ofGhost(run, game.isTimed(run.mode())))
                .orElseGet(() -> previews.ofGame(name));
        return roomPage(game, mode, Map.of(), preview);
    }

    @GetMapping("/r/{id}")
    ModelAndView room(@PathVariable String id) {
        Snapshot room = rooms.snapshot(id, frame.knownVisitor().orElse(null));
        return roomPage(game(room.game()), room.mode(), Map.of("room", room.room()), previews.ofRoom(room));
    }

    private ModelAndView roomPage(Game game, String modeName, Map<String, Object> room, Previews.Preview preview) {
        Mode mode = game.allModes().stream()
                .map(ModeRules::mode)
                .filter(candidate -> candidate.name().equals(modeName))
                .findAny()
                .orElseThrow(() -> Problem.notFound("this game has no such mode"));
        var boot = new HashMap<>(factsOf(game));
        boot.putAll(room);
        boot.put("mode", mode.name());
        boot.put("seating", mode.seating());
        boot.put(
                "patience",
                Map.of(
                        "absenceMs",
                        Timeouts.FOR_ABSENCE,
                        "moveMs",
                        Timeouts.FOR_MOVE,
                        "firstMoveMs",
                        Timeouts.FOR_FIRST_MOVE,
                        "showingUpMs",
                        Timeouts.FOR_SHOWING_UP));
        Player visitor = frame.visitor();
        return frame.page("room", visitor, game.name(), boot)
                .addObject("preview", preview)
                .addObject("scripts", scripts)
                .addObject("mode", mode.name());
    }

    private static Map<String, Object> factsOf(Game game) {
        Optional<Rules<?>> ofTurns = game.mode(Duels.COMPUTER.name()).map(ModeRules::rules);
        return Map.of(
                "game",
                game.name(),
                "hasComputer",
                game.hasComputer(),
                "hasHouse",
                !game.house().isEmpty(),
                "hasGhosts",
                Ghost.isIn(game),
                "levels",
                ofTurns.flatMap(rules -> rules.computer().map(computer -> computer.levels()))
                        .orElse(List.of()),
                "variants",
                ofTurns.map(rules -> rules.variants()).orElse(Variants.NONE),
                "clocks",
                game.modes().stream()
                        .flatMap(mode -> mode.rules().timeControls().stream())
                        .map(TimeControl::name)
                        .distinct()
                        .toList());
    }

    private Game game(String name) {
        return catalog.game(name).orElseThrow(() -> Problem.notFound("there is no such game"));
    }
}
