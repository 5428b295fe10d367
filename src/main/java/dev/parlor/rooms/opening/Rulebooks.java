package dev.parlor.rooms.opening;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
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

    Rulebooks(Catalog catalog) {
        for (Game game : catalog.allGames()) {
            var byMode = new LinkedHashMap<String, Rulebook<?>>();
            game.modes().forEach(mode -> byMode.put(mode.name(), Rulebook.of(game.name(), mode)));
            byGame.put(game.name(), byMode);
        }
    }

    public Optional<Rulebook<?>> find(String game, String mode) {
        return Optional.ofNullable(byGame.getOrDefault(game, Map.of()).get(mode));
    }

    /** For names that somebody sent. */
    public Rulebook<?> require(String game, String mode) {
        return find(game, mode).orElseThrow(() -> {
            Map<String, ?> modes = byGame.get(game);
            return new RefusedException(Refusal.Code.BAD_REQUEST.because(
                    modes == null
                            ? "game must be one of " + byGame.keySet()
                            : "mode must be one of " + modes.keySet()));
        });
    }
}
