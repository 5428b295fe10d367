package dev.parlor.rooms.runtime;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Ruleset;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** A game for one with a clock, a pace and a secret: tap for ten minutes, and only the player sees the taps. */
final class Stopwatch implements Game, Ruleset<Stopwatch.State> {
    static final long DURATION_MS = 600_000;
    static final long PACE_MS = 200;

    private static final Leaderboard TAPS = new Leaderboard("stopwatch", Leaderboard.Kind.HIGH_SCORE, "run");

    record State(long endsAt, long readyAt, int taps, boolean timeUp) {}

    record Tap() implements Command {}

    sealed interface Happening extends Event {}

    record Wound(long endsAt) implements Happening {}

    record Tapped(long readyAt) implements Happening {}

    record RanOut() implements Happening {}

    @Override
    public String name() {
        return "stopwatch";
    }

    @Override
    public List<ModeRules<?>> modes() {
        return List.of(in(new Mode("run", Mode.Seating.SOLO)));
    }

    @Override
    public List<Leaderboard> boards() {
        return List.of(TAPS);
    }

    @Override
    public List<Class<? extends Command>> commandTypes() {
        return List.of(Tap.class);
    }

    @Override
    public List<Class<? extends Event>> eventTypes() {
        return List.of(Happening.class);
    }

    @Override
    public Decision open(Opening opening) {
        return Decision.accept(new Wound(opening.context().now() + DURATION_MS));
    }

    @Override
    public State start(List<Event> opening) {
        return new State(((Wound) opening.get(0)).endsAt(), 0, 0, false);
    }

    @Override
    public Decision decide(State state, int seat, Command command, Context context) {
        return context.now() < state.readyAt
                ? new Decision.Held(state.readyAt)
                : Decision.accept(new Tapped(context.now() + PACE_MS));
    }

    @Override
    public State evolve(State state, Event event) {
        if (event instanceof Tapped tapped) {
            return new State(state.endsAt, tapped.readyAt(), state.taps + 1, false);
        }
        return new State(state.endsAt, state.readyAt, state.taps, state.timeUp || event instanceof RanOut);
    }

    @Override
    public State shiftClocks(State state, long ms) {
        return new State(state.endsAt + ms, state.readyAt, state.taps, state.timeUp);
    }

    @Override
    public Object view(State state, Viewer viewer) {
        return viewer.equals(Viewer.SPECTATOR) ? Map.of("endsAt", state.endsAt) : state;
    }

    @Override
    public Optional<Event> show(Event event, Viewer viewer, State state) {
        return event instanceof Tapped && viewer.equals(Viewer.SPECTATOR) ? Optional.empty() : Optional.of(event);
    }

    @Override
    public Optional<Outcome> outcome(State state) {
        return state.timeUp ? Optional.of(Outcome.solo(true, state.taps, Reason.TIMEOUT)) : Optional.empty();
    }

    @Override
    public Outcome outcomeOfLeaving(State state, int seat, Reason reason) {
        return Outcome.solo(false, state.taps, reason);
    }

    @Override
    public OptionalLong deadline(State state) {
        return OptionalLong.of(state.endsAt);
    }

    @Override
    public List<Event> expire(State state, Context context) {
        return List.of(new RanOut());
    }

    @Override
    public Ranking ranking(State state, Mode mode, Outcome outcome) {
        return new Ranking.Scored(List.of(new Ranking.Score(TAPS, "", state.taps, 0)));
    }
}
