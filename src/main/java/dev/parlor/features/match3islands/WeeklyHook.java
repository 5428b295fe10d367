package dev.parlor.features.match3islands;

import dev.parlor.engine.Mode;
import dev.parlor.features.daily.Calendar;
import dev.parlor.games.match3.Weekly;
import dev.parlor.games.match3.Weekly.Options;
import dev.parlor.games.match3.islands.Festivals;
import dev.parlor.platform.json.BadJsonException;
import dev.parlor.platform.json.Shape;
import dev.parlor.rooms.opening.ModeHook;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Gives a festival's room the week and its board. A room keeps both when the week ends, and so does its restart. */
@Component
record WeeklyHook(Calendar calendar, TrialDraws draws) implements ModeHook<Options> {
    /** All that a client may say. */
    record Choice(Optional<Integer> trial) {}

    @Override
    public String game() {
        return Islands.GAME;
    }

    @Override
    public Mode mode() {
        return Weekly.MODE;
    }

    @Override
    public List<String> optionNames() {
        return Shape.fieldsOf(Choice.class);
    }

    @Override
    public Options read(JsonNode options, String playerId) {
        int trial = Shape.read(options, Choice.class, "options").trial().orElse(1);
        if (trial < 1 || trial > Festivals.TRIALS) {
            throw new BadJsonException("options.trial must be 1 to " + Festivals.TRIALS, List.of("no-such-trial"));
        }
        return Week.of(calendar.today()).trial(trial);
    }

    @Override
    public Optional<CompletableFuture<?>> prepare(Options options, String playerId) {
        return draws.drawIfMissing(options);
    }

    @Override
    public Resolution<Options> resolve(Options options, String playerId, boolean isRestart) {
        TrialDraws.Draw draw = draws.find(options).orElseThrow();
        return new Resolution<>(options, new Weekly.Drawn(options, draw.trial()), Optional.of(draw.seed()));
    }
}
