package dev.parlor.engine.daily;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Progression;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Ruleset;
import dev.parlor.engine.Setup;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A game for one, played on a day's deal. It keeps the game's rules and presentation. The run ranks on that day's board
 * alone, and leaves averages and progress as they were.
 *
 * @param name the game's
 */
public record Daily<S, D extends Record>(String name, Ruleset<S> game, DailyDealer<D> dealer, Leaderboard.Kind kind)
        implements Setup<S> {
    public static final Mode MODE = new Mode("daily", Mode.Seating.SOLO, Options.class);

    private static final Pattern DAY = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    /** As a room keeps them. The site decides what is practice. */
    public record Options(String day, boolean practice) {}

    /** The options with their day's deal, as the site hands them to {@link #open}. */
    public record Drawn(Options options, Record deal) {}

    public ModeRules<S> mode() {
        return new ModeRules<>(
                MODE,
                this,
                game,
                game,
                options -> (run, mode, outcome) -> ranking(run, (Options) options, outcome),
                new Progression<>() {});
    }

    public Leaderboard boardOf(String day) {
        return new Leaderboard(family() + day, kind, MODE.name() + "?day=" + day, dealer.par());
    }

    /** The day's board of this name, if it is one. */
    public Optional<Leaderboard> board(String boardName) {
        return Optional.of(boardName)
                .filter(board -> board.startsWith(family()))
                .map(board -> board.substring(family().length()))
                .filter(DAY.asMatchPredicate())
                .map(this::boardOf);
    }

    @Override
    public List<Class<? extends Event>> openingEventTypes() {
        return List.of(Challenged.class);
    }

    @Override
    public Decision open(Opening opening) {
        if (!(opening.options() instanceof Drawn drawn)) {
            return Refusal.Code.NOT_FOUND
                    .because("there is no challenge for that day")
                    .withCause("no-challenge", ((Options) opening.options()).day());
        }
        Options options = drawn.options();
        return dealer.open(dealer.dealType().cast(drawn.deal()), options.practice(), opening.context())
                .precededBy(new Challenged(options.day(), options.practice()));
    }

    @Override
    public S start(List<Event> opening) {
        return game.start(opening.subList(1, opening.size()));
    }

    private String family() {
        return name + "-" + MODE.name() + ".";
    }

    /** The game says whether a run is good enough to rank, and by which figures. */
    private Ranking ranking(S run, Options options, Outcome outcome) {
        if (options.practice()) {
            return new Ranking.Unranked("daily-practice");
        } else if (game.outcome(run).isEmpty()) {
            return new Ranking.Unranked("daily-given-up");
        } else if (dealer.ranksLosses()) {
            return scored(options, outcome.score().orElseThrow(), 0);
        }
        Ranking ranking = game.ranking(run, MODE, outcome);
        if (!(ranking instanceof Ranking.Scored scored)) {
            return ranking;
        }
        Ranking.Score figures = scored.scores().get(0);
        return scored(options, figures.value(), figures.tiebreak());
    }

    private Ranking scored(Options options, long value, long tiebreak) {
        return new Ranking.Scored(List.of(new Ranking.Score(boardOf(options.day()), "", value, tiebreak)));
    }
}
