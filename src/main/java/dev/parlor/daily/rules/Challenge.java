package dev.parlor.daily.rules;

import dev.parlor.engine.Board;
import dev.parlor.engine.Command;
import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Event;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Outcome;
import dev.parlor.engine.Ranking;
import dev.parlor.engine.Reason;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/**
 * A game for one, played on a day's deal. The run ranks on that day's board alone, and leaves averages and progress as
 * they were.
 */
public record Challenge<S, D extends Record>(Game<S> game, Setter<D> setter, Board.Kind kind)
        implements Game<Challenge.Run<S>> {
    public static final Mode MODE = new Mode("daily", Mode.Seating.SOLO, Options.class);
    private static final Pattern DAY = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    /** As a room keeps them. The site decides what is practice. */
    public record Options(String day, boolean practice) {}

    /** The options with their day's deal, as the site hands them to {@link #open}. */
    public record Drawn(Options options, Record deal) {}

    record Run<S>(Challenged terms, S position) {}

    public Board boardOf(String day) {
        return new Board(family() + day, kind, MODE.name() + "?day=" + day);
    }

    private String family() {
        return name() + "-" + MODE.name() + ".";
    }

    @Override
    public String name() {
        return game.name();
    }

    @Override
    public List<Mode> modes() {
        return List.of(MODE);
    }

    @Override
    public List<Board> boards() {
        return List.of();
    }

    @Override
    public Optional<Board> unlistedBoard(String name) {
        return Optional.of(name)
                .filter(board -> board.startsWith(family()))
                .map(board -> board.substring(family().length()))
                .filter(DAY.asMatchPredicate())
                .map(this::boardOf);
    }

    @Override
    public Optional<Game<?>> wrapped() {
        return Optional.of(game);
    }

    @Override
    public Class<? extends Command> commandType() {
        return game.commandType();
    }

    @Override
    public Class<? extends Event> eventType() {
        return Challenged.class;
    }

    @Override
    public boolean isSlow() {
        return game.isSlow();
    }

    @Override
    public Decision open(Opening opening) {
        if (!(opening.options() instanceof Drawn drawn)) {
            return Refusal.Code.NOT_FOUND
                    .because("there is no challenge for that day")
                    .withCause("no-challenge", ((Options) opening.options()).day());
        }
        Options options = drawn.options();
        return setter.open(setter.dealType().cast(drawn.deal()), options.practice(), opening.context())
                .precededBy(new Challenged(options.day(), options.practice()));
    }

    @Override
    public Run<S> start(List<Event> opening) {
        return new Run<>((Challenged) opening.get(0), game.start(opening.subList(1, opening.size())));
    }

    @Override
    public Decision decide(Run<S> run, int seat, Command command, Context context) {
        return game.decide(run.position(), seat, command, context);
    }

    @Override
    public Run<S> evolve(Run<S> run, Event event) {
        return new Run<>(run.terms(), game.evolve(run.position(), event));
    }

    @Override
    public Object view(Run<S> run, Viewer viewer) {
        return game.view(run.position(), viewer);
    }

    @Override
    public Optional<Event> show(Event event, Viewer viewer, Run<S> run) {
        return event instanceof Challenged ? Optional.of(event) : game.show(event, viewer, run.position());
    }

    @Override
    public Optional<Outcome> outcome(Run<S> run) {
        return game.outcome(run.position());
    }

    @Override
    public Outcome outcomeOfLeaving(Run<S> run, int seat, Reason reason) {
        return game.outcomeOfLeaving(run.position(), seat, reason);
    }

    @Override
    public OptionalLong deadline(Run<S> run) {
        return game.deadline(run.position());
    }

    @Override
    public List<Event> expire(Run<S> run, Context context) {
        return game.expire(run.position(), context);
    }

    /** The game says whether a run is good enough to rank, and by which figures. */
    @Override
    public Ranking ranking(Run<S> run, Mode mode, Outcome outcome) {
        if (run.terms().practice()) {
            return new Ranking.Unranked("daily-practice");
        } else if (outcome(run).isEmpty()) {
            return new Ranking.Unranked("daily-given-up");
        }
        Ranking ranking = game.ranking(run.position(), mode, outcome);
        if (!(ranking instanceof Ranking.Scored scored)) {
            return ranking;
        }
        Ranking.Score figures = scored.scores().get(0);
        Board board = boardOf(run.terms().day());
        return new Ranking.Scored(List.of(new Ranking.Score(board, "", figures.value(), figures.tiebreak())));
    }
}
