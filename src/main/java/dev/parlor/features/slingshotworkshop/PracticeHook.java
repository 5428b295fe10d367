package dev.parlor.features.slingshotworkshop;

import dev.parlor.engine.Mode;
import dev.parlor.games.slingshot.Modes;
import dev.parlor.games.slingshot.Slingshot;
import dev.parlor.rooms.opening.ModeHook;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Lets a practice room take a level as people write it. */
@Component
class PracticeHook implements ModeHook<Modes.PracticeOptions> {
    @Override
    public String game() {
        return Slingshot.NAME;
    }

    @Override
    public Mode mode() {
        return Modes.PRACTICE;
    }

    @Override
    public Modes.PracticeOptions read(JsonNode options, String playerId) {
        return new Modes.PracticeOptions(LevelReader.read(options.path("level")));
    }
}
