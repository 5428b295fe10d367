package dev.parlor.engine.race;

import static dev.parlor.engine.Refusal.Code.GAME_OVER;
import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;
import static dev.parlor.engine.Refusal.Code.NOT_YOUR_TURN;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Duels;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Ruleset;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.events.Seated;
import dev.parlor.engine.events.TypeNames;
import dev.parlor.engine.race.RaceEvent.CountdownBegan;
import dev.parlor.engine.race.RaceEvent.Readied;
import dev.parlor.engine.race.RaceEvent.Staged;
import dev.parlor.engine.race.RaceEvent.Started;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two runs of a game for one, side by side. Both come from one opening and draw on one seed, and the game judges each
 * move as if its player were alone.
 *
 * @param move the one command of the game that a race takes, so that no help is open to either player
 */
public record Race<S>(Ruleset<S> game, Class<? extends Command> move, Goal goal, Leaderboard ratings)
        implements Ruleset<RaceState<S>> {
    public static final String MODE = "race";
    static final long COUNTDOWN_MS = 3_000;

    record View(List<Boolean> ready, @Nullable Long startsAt, Optional<List<Object>> boards) {}

    public static Leaderboard ratingsOf(String game) {
        return new Leaderboard(game + "-" + MODE, Leaderboard.Kind.RATING, MODE + "?quick=true");
    }

    @Override
    public List<Class<? extends Command>> commandTypes() {
        return Stream.concat(Stream.of(RaceCommand.class), game.commandTypes().stream())
                .toList();
    }

    @Override
    public List<Class<? extends Event>> eventTypes() {
        return Stream.concat(Stream.of(RaceEvent.class), game.eventTypes().stream())
                .toList();
    }

    @Override
    public boolean isSlow() {
        return game.isSlow();
    }

    @Override
    public Decision open(Opening opening) {
        return game.open(opening).precededBy(new Staged(opening.context().now()));
    }

    @Override
    public RaceState<S> start(List<Event> opening) {
        return RaceState.staged(game.start(opening.subList(1, opening.size())), ((Staged) opening.get(0)).at());
    }

    @Override
    public Decision decide(RaceState<S> heat, int seat, Command command, Context context) {
        if (command instanceof RaceCommand.Ready) {
            return ready(heat, seat, context.now());
        } else if (!move.isInstance(command)) {
            return ILLEGAL_MOVE.because("the only move in a race is " + TypeNames.of(move));
        } else if (!heat.hasStarted()) {
            return NOT_YOUR_TURN.because("the race has not started");
        } else if (outcomeOf(heat, seat).isPresent()) {
            return GAME_OVER.because("your run is over");
        }
        Decision decision = game.decide(heat.boards().get(seat), 0, command, context);
        return decision instanceof Decision.Accepted accepted
                ? Decision.accept(seated(seat, accepted.events()).toList())
                : decision;
    }

    private static Decision ready(RaceState<?> heat, int seat, long now) {
        if (heat.ready().get(seat)) {
            return ILLEGAL_MOVE.because("you are ready already");
        }
        return heat.ready().get(1 - seat)
                ? Decision.accept(new Readied(seat), new CountdownBegan(now + COUNTDOWN_MS))
                : Decision.accept(new Readied(seat));
    }

    @Override
    public RaceState<S> evolve(RaceState<S> heat, Event event) {
        if (event instanceof Seated own) {
            return heat.with(own.seat(), game.evolve(heat.boards().get(own.seat()), own.event()));
        } else if (event instanceof Readied readied) {
            return heat.readied(readied.seat());
        } else if (event instanceof CountdownBegan countdown) {
            return heat.startingAt(countdown.startsAt());
        } else if (event instanceof Started started) {
            return heat.started(game.shiftClocks(heat.deal(), started.at() - heat.dealtAt()), started.at());
        }
        RaceState<S> told = heat.with(
                heat.boards().stream().map(board -> game.evolve(board, event)).toList());
        return event instanceof Finished ? told.ended() : told;
    }

    @Override
    public RaceState<S> shiftClocks(RaceState<S> heat, long ms) {
        Long startsAt = heat.startsAt();
        return !heat.hasStarted() && startsAt != null
                ? heat.startingAt(startsAt + ms)
                : heat.with(heat.boards().stream()
                        .map(board -> game.shiftClocks(board, ms))
                        .toList());
    }

    @Override
    public Object view(RaceState<S> heat, Viewer viewer) {
        return new View(
                heat.ready(),
                heat.startsAt(),
                heat.hasStarted() ? Optional.of(views(heat.boards(), heat, viewer)) : Optional.empty());
    }

    @Override
    public Optional<Event> show(Event event, Viewer viewer, RaceState<S> heat) {
        if (event instanceof Seated own) {
            return game.show(
                            own.event(),
                            viewerOf(own.seat(), heat, viewer),
                            heat.boards().get(own.seat()))
                    .map(shown -> new Seated(own.seat(), shown));
        } else if (event instanceof Started started) {
            var boards = views(List.of(heat.deal(), heat.deal()), heat, viewer);
            return Optional.of(new Started(started.at(), Optional.of(boards)));
        }
        return event instanceof Readied || event instanceof CountdownBegan ? Optional.of(event) : Optional.empty();
    }

    private List<Object> views(List<S> boards, RaceState<S> heat, Viewer viewer) {
        return IntStream.range(0, 2)
                .mapToObj(seat -> game.view(boards.get(seat), viewerOf(seat, heat, viewer)))
                .toList();
    }

    /** A spectator may be one of the players in another window, and so sees no more than a rival does. */
    private static Viewer viewerOf(int seat, RaceState<?> heat, Viewer viewer) {
        if (viewer.seat() == seat) {
            return new Viewer(0);
        } else if (viewer.equals(Viewer.HINDSIGHT)) {
            return viewer;
        }
        return heat.isOver() ? Viewer.SPECTATOR : Viewer.RIVAL;
    }

    @Override
    public Optional<Outcome> outcome(RaceState<S> heat) {
        return goal.judge(outcomeOf(heat, 0), outcomeOf(heat, 1));
    }

    private Optional<Outcome> outcomeOf(RaceState<S> heat, int seat) {
        return heat.hasStarted() ? game.outcome(heat.boards().get(seat)) : Optional.empty();
    }

    @Override
    public Outcome outcomeOfLeaving(RaceState<S> heat, int seat, Reason reason) {
        return Outcome.ofLeavingDuel(seat, reason);
    }

    @Override
    public OptionalLong deadline(RaceState<S> heat) {
        if (!heat.hasStarted()) {
            return Stream.ofNullable(heat.startsAt()).mapToLong(Long::longValue).min();
        }
        return heat.boards().stream()
                .flatMapToLong(board -> deadlineOf(board).stream())
                .min();
    }

    private OptionalLong deadlineOf(S board) {
        return game.outcome(board).isPresent() ? OptionalLong.empty() : game.deadline(board);
    }

    @Override
    public List<Event> expire(RaceState<S> heat, Context context) {
        if (!heat.hasStarted()) {
            return List.of(new Started(context.now(), Optional.empty()));
        }
        var events = new ArrayList<Event>();
        for (int seat = 0; seat < 2; seat++) {
            S board = heat.boards().get(seat);
            if (deadlineOf(board).orElse(Long.MAX_VALUE) <= context.now()) {
                seated(seat, game.expire(board, context)).forEach(events::add);
            }
        }
        return events;
    }

    /** A winning run that the game itself would not rank, such as one faster than any hand, moves no rating. */
    @Override
    public Ranking ranking(RaceState<S> heat, Mode mode, Outcome outcome) {
        Integer winner = outcome.winner();
        if (winner != null && outcome(heat).isPresent()) {
            Outcome run = outcomeOf(heat, winner).orElseThrow();
            if (game.ranking(heat.boards().get(winner), mode, run) instanceof Ranking.Unranked unranked) {
                return unranked;
            }
        }
        return Duels.ranking(ratings, mode, outcome);
    }

    private static Stream<Seated> seated(int seat, List<Event> events) {
        return events.stream().map(event -> new Seated(seat, event));
    }
}
