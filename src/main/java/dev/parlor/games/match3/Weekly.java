package dev.parlor.games.match3;

import static dev.parlor.engine.Refusal.Code.LOCKED;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Progression;
import dev.parlor.engine.Ruleset;
import dev.parlor.engine.Setup;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.match3.islands.Festivals;
import dev.parlor.games.match3.islands.Trial;
import dev.parlor.games.match3.model.Match3Event.Judged;
import dev.parlor.games.match3.model.Match3Event.Prepared;
import dev.parlor.games.match3.model.Run;
import dev.parlor.games.match3.model.Stage;
import java.util.List;
import java.util.Optional;

/** The trials of the week's festival. They take no boosters and no companion, so each is played as it was proved. */
public record Weekly(Ruleset<Run> game) implements Setup<Run>, Progression<Run> {
    public static final Mode MODE = new Mode("weekly", Mode.Seating.SOLO, Options.class);

    /** As a room keeps them. The site adds the week, and the island whose festival it is. */
    public record Options(String week, int island, int trial) {
        Stage stage() {
            return new Stage(trial, island, week, Optional.empty(), Optional.empty());
        }
    }

    /** The options with their board, as the site hands them to {@link #open}. */
    public record Drawn(Options options, Trial trial) {}

    ModeRules<Run> mode() {
        return new ModeRules<>(
                MODE, this, game, game, options -> (run, mode, outcome) -> new Ranking.Unranked(MODE.name()), this);
    }

    /** Slow: it plays the board many times. */
    public Trial draw(Options options, Seed seed) {
        return new TrialDraw(game, options.stage(), seed).draw();
    }

    @Override
    public Decision open(Opening opening) {
        var drawn = (Drawn) opening.options();
        int trial = drawn.options().trial();
        if (!Festivals.isOpen(opening.progress(), drawn.options().week(), trial)) {
            return LOCKED.because("trial " + trial + " opens when this week's trial " + (trial - 1) + " is won")
                    .withCause("trial-locked", trial, trial - 1);
        }
        return begin(drawn.options().stage(), drawn.trial(), opening.context());
    }

    static Decision begin(Stage stage, Trial trial, Context context) {
        var terms = new Prepared(
                MODE.name(),
                Trial.COLOURS,
                Optional.of(trial.moves()),
                trial.starScores(),
                trial.goals(),
                Optional.of(stage),
                Optional.empty(),
                List.of());
        return Modes.begin(terms, trial.board().toGrid(), context);
    }

    @Override
    public Run start(List<Event> opening) {
        return game.start(opening);
    }

    @Override
    public List<ProgressChange> progressChanges(Event event, Run run) {
        int stars = run.verdict().map(Judged::stars).orElse(0);
        return event instanceof Finished && stars > 0
                ? Festivals.won(run.terms().level().orElseThrow(), stars)
                : List.of();
    }
}
