package dev.parlor.workshop;

import dev.parlor.engine.Mode;
import dev.parlor.games.slingshot.Modes;
import dev.parlor.games.slingshot.Slingshot;
import dev.parlor.room.ModeHook;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Lets a practice room take a level as people write it. */
@Component
class PracticeHook implements ModeHook {
    @Override
    public boolean serves(String game, Mode mode) {
        return game.equals(Slingshot.NAME) && mode.equals(Modes.PRACTICE);
    }

    @Override
    public Record read(JsonNode options) {
        return new Modes.PracticeOptions(LevelReader.read(options.path("level")));
    }
}
