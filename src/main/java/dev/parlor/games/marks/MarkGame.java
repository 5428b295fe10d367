package dev.parlor.games.marks;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;
import static dev.parlor.engine.Refusal.Code.NOT_YOUR_TURN;

import dev.parlor.engine.Analyst;
import dev.parlor.engine.Computer;
import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Duels;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Ruleset;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.marks.MarkCommand.Place;
import dev.parlor.games.marks.MarkEvent.Lined;
import dev.parlor.games.marks.MarkEvent.Placed;
import dev.parlor.games.marks.MarkEvent.TakenBack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Turns, take-backs, endings and ratings, which are the same on every board. */
public abstract class MarkGame<M extends Marks<M>> implements Game, Ruleset<Position<M>> {
    public static final Reason LINE = new Reason("line");

    private final String name;
    private final M empty;
    private final MarkComputer<M> computer;
    private final Leaderboard ratings;

    protected MarkGame(String name, M empty, MarkComputer<M> computer) {
        this.name = name;
        this.empty = empty;
        this.computer = computer;
        this.ratings = new Leaderboard(name, Leaderboard.Kind.RATING, Duels.HOUSE.name());
    }

    /** Why a free cell may not be played, if it may not. */
    protected Optional<String> objection(M marks, int cell) {
        return Optional.empty();
    }

    /** What a mark brings about, other than a winning line. */
    protected Optional<Event> consequence(M before, M after, int cell) {
        return Optional.empty();
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public List<ModeRules<?>> modes() {
        return in(Duels.MODES);
    }

    @Override
    public final List<Leaderboard> boards() {
        return List.of(ratings);
    }

    @Override
    public final Optional<Computer<Position<M>>> computer() {
        return Optional.of(computer);
    }

    @Override
    public final Optional<Analyst<Position<M>>> analyst() {
        return Optional.of(new MarkAnalyst<>(computer));
    }

    @Override
    public List<Class<? extends Command>> commandTypes() {
        return List.of(MarkCommand.class);
    }

    @Override
    public List<Class<? extends Event>> eventTypes() {
        return List.of(MarkEvent.class);
    }

    /** The events that put a room's variant on the board. */
    protected List<Event> termsOf(Record options) {
        return List.of();
    }

    @Override
    public final Decision open(Opening opening) {
        var events = new ArrayList<>(termsOf(opening.options()));
        Position<M> position = start(events);
        List<Integer> given = opening.options() instanceof Duels.AgainstComputer against
                ? against.moves().orElse(List.of())
                : List.of();
        for (int cell : given) {
            Decision decision = decide(position, position.marks().turn(), new Place(cell), opening.context());
            if (!(decision instanceof Decision.Accepted accepted)) {
                return BAD_REQUEST.because("options.moves: " + ((Refusal) decision).message());
            }
            events.addAll(accepted.events());
            position = after(position, accepted.events());
            if (outcome(position).isPresent()) {
                return BAD_REQUEST.because("options.moves must leave a game that is not over");
            }
        }
        return Decision.accept(events);
    }

    @Override
    public final Position<M> start(List<Event> opening) {
        return after(Position.after(empty, List.of()), opening);
    }

    private Position<M> after(Position<M> position, List<Event> events) {
        Position<M> next = position;
        for (Event event : events) {
            next = evolve(next, event);
        }
        return next;
    }

    @Override
    public Decision decide(Position<M> position, int seat, Command command, Context context) {
        int cell = ((Place) command).cell();
        M marks = position.marks();
        if (seat != marks.turn()) {
            return NOT_YOUR_TURN.because("it is seat " + marks.turn() + "'s turn");
        }
        if (cell < 0 || cell >= marks.cellCount()) {
            return ILLEGAL_MOVE.because(
                    "cell " + cell + " is not on the board, whose cells are 0 to " + (marks.cellCount() - 1));
        }
        Optional<String> objection = marks.isFree(cell) ? objection(marks, cell) : Optional.of("is taken");
        if (objection.isPresent()) {
            return ILLEGAL_MOVE.because("cell " + cell + " " + objection.get());
        }
        M next = marks.with(seat, cell);
        List<Event> events = new ArrayList<>(List.of(new Placed(seat, cell)));
        consequence(marks, next, cell).ifPresent(events::add);
        if (next.winner().isPresent()) {
            events.add(new Lined(next.completeLines()));
        }
        return Decision.accept(events);
    }

    @Override
    public Position<M> evolve(Position<M> position, Event event) {
        M marks = position.marks();
        List<Integer> moves = position.moves();
        if (event instanceof Placed placed) {
            var longer = Stream.concat(moves.stream(), Stream.of(placed.cell())).toList();
            return new Position<>(marks.with(placed.seat(), placed.cell()), longer, List.of(), false);
        }
        if (event instanceof Lined lined) {
            return new Position<>(marks, moves, lined.lines(), false);
        }
        if (event instanceof TakenBack takenBack) {
            return Position.after(
                    marks.emptied(),
                    moves.subList(0, moves.size() - takenBack.cells().size()));
        }
        return event instanceof Finished ? new Position<>(marks, moves, position.lines(), true) : position;
    }

    @Override
    public final Optional<Outcome> outcome(Position<M> position) {
        M marks = position.marks();
        return marks.winner()
                .map(seat -> Outcome.winFor(seat, LINE))
                .or(() -> marks.isFull() ? Optional.of(Outcome.noWinner(Reason.DRAW)) : Optional.empty());
    }

    @Override
    public final Outcome outcomeOfLeaving(Position<M> position, int seat, Reason reason) {
        return Outcome.ofLeavingDuel(seat, reason);
    }

    @Override
    public final OptionalInt turn(Position<M> position) {
        return position.over()
                ? OptionalInt.empty()
                : OptionalInt.of(position.marks().turn());
    }

    @Override
    public final Ranking ranking(Position<M> position, Mode mode, Outcome outcome) {
        return Duels.ranking(ratings, mode, outcome);
    }
}
