package dev.parlor.rooms.opening;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Refusal;
import dev.parlor.rooms.rules.RefusedException;
import dev.parlor.rooms.rules.Rulebook;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The rulebook of every mode in the catalog. */
@Component
public class Rulebooks {
    private final Map<String, Map<String, Rulebook<?>>> byGame = new LinkedHashMap<>();

    private final Catalog catalog;

    Rulebooks(Catalog catalog) {
        this.catalog = catalog;
        for (Game game : catalog.allGames()) {
            var byMode = new LinkedHashMap<String, Rulebook<?>>();
            game.allModes().forEach(mode -> byMode.put(mode.name(), Rulebook.of(game.name(), mode)));
            byGame.put(game.name(), byMode);
        }
    }

    public Optional<Rulebook<?>> find(String game, String mode) {
        return Optional.ofNullable(byGame.getOrDefault(game, Map.of()).get(mode));
    }

    /** For names that a client sent, who may open only the listed modes. */
    public Rulebook<?> require(String game, String mode) {
        Game listed = catalog.game(game).orElseThrow(() -> refused("game must be one of " + byGame.keySet()));
        return listed.mode(mode)
                .flatMap(unused -> find(game, mode))
                .orElseThrow(() -> refused("mode must be one of "
                        + listed.modes().stream().map(ModeRules::name).toList()));
    }

    private static RefusedException refused(String why) {
        return new RefusedException(Refusal.Code.BAD_REQUEST.because(why));
    }
}
