package dev.parlor.engine.ghost;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Progression;
import dev.parlor.engine.Ruleset;
import dev.parlor.engine.Setup;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.ranking.Ranking;
import java.util.List;
import java.util.Optional;

/** A game for one, played on the deal and the seed of a finished run. It keeps the game's rules and presentation, and changes no progress. */
public record Ghost<S>(Ruleset<S> game, GhostDealer<S> dealer) implements Setup<S> {
    public static final Mode MODE = new Mode("ghost", Mode.Seating.SOLO, Options.class);

    /** A client names the room, and the site adds the target. */
    public record Options(String room, Optional<Target> target) {}

    /** What the site hands to {@link #open}: the first step of the run, and its epoch millisecond. */
    public record Copied(List<Event> firstStep, long at) {}

    public static boolean isIn(Game game) {
        return game.mode(MODE.name()).isPresent();
    }

    public ModeRules<S> mode() {
        return new ModeRules<>(
                MODE,
                this,
                game,
                game,
                options -> (run, mode, outcome) -> new Ranking.Unranked(MODE.name()),
                new Progression<>() {});
    }

    @Override
    public List<Class<? extends Event>> openingEventTypes() {
        return List.of(Redealt.class);
    }

    @Override
    public Decision open(Opening opening) {
        var copied = (Copied) opening.options();
        // The run may itself have raced a ghost.
        long earlierMs = copied.firstStep.stream()
                .mapToLong(event -> event instanceof Redealt redealt ? redealt.laterMs() : 0)
                .sum();
        return dealer.dealAgain(dealIn(copied), opening.progress())
                .precededBy(new Redealt(earlierMs + opening.context().now() - copied.at));
    }

    @Override
    public S start(List<Event> opening) {
        return game.shiftClocks(game.start(opening.subList(1, opening.size())), ((Redealt) opening.get(0)).laterMs());
    }

    /** Without the events of the room, and of any wrapper. */
    public List<Event> dealIn(Copied copied) {
        return copied.firstStep.stream()
                .filter(event -> game.eventTypes().stream().anyMatch(type -> type.isInstance(event)))
                .toList();
    }
}
