package dev.parlor.games.sliding;

import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Ruleset;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.daily.Daily;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.ghost.Ghost;
import dev.parlor.engine.party.PartyDeal;
import dev.parlor.engine.progress.Achievement;
import dev.parlor.engine.race.Goal;
import dev.parlor.engine.race.Race;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.sliding.SlidingCommand.Slide;
import dev.parlor.games.sliding.SlidingCommand.TakeHelp;
import dev.parlor.games.sliding.SlidingEvent.ClockStarted;
import dev.parlor.games.sliding.SlidingEvent.Dealt;
import dev.parlor.games.sliding.SlidingEvent.Helped;
import dev.parlor.games.sliding.SlidingEvent.Slid;
import dev.parlor.games.sliding.SlidingEvent.Solved;
import dev.parlor.games.sliding.SlidingEvent.Undone;
import dev.parlor.games.sliding.SlidingEvent.Unranked;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** One player slides tiles into order, against the clock. */
public final class Sliding implements Game, Ruleset<Run> {
    public static final Reason SOLVED = new Reason("solved");

    private static final String NAME = "sliding";
    private static final Mode RANKED = new Mode("ranked", Seating.SOLO, Options.Ranked.class);
    private static final Mode RACE = new Mode(Race.MODE, Seating.INVITATION, Options.Raced.class);
    private static final Leaderboard RACE_RATINGS = Race.ratingsOf(NAME);
    private static final Mode PRACTICE = new Mode("practice", Seating.SOLO, Options.Practice.class);

    /** 50 tiles a second, which no hand keeps up. */
    private static final long FEWEST_MS_A_TILE = 20;

    /** By side. A race may be of another size, which has no par. */
    private static final Map<Integer, Long> PAR_MS = Map.of(3, 10_000L, 4, 60_000L, 5, 180_000L);

    private final Daily<Run, ?> daily = new Daily<>(NAME, this, new DailyPuzzle(), Leaderboard.Kind.BEST_TIME);

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<ModeRules<?>> modes() {
        var race = new Race<>(this, Slide.class, Goal.FIRST_TO_WIN, RACE_RATINGS);
        return List.of(
                in(RANKED), race.in(RACE), daily.mode(), in(PRACTICE), new Ghost<>(this, new GhostPuzzle()).mode());
    }

    @Override
    public Optional<ModeRules<?>> partyMode() {
        return Optional.of(new PartyDeal<>(this, new PartyPuzzle()).mode());
    }

    @Override
    public List<Achievement> achievements() {
        return List.of(
                Achievement.runWithin("quick-fingers", bestTimes(3), 20_000),
                Achievement.runWithin("fifteen", bestTimes(4), 90_000),
                Achievement.runWithin("big-picture", bestTimes(5), Long.MAX_VALUE));
    }

    @Override
    public Optional<Leaderboard> unlistedBoard(String name) {
        return daily.board(name);
    }

    @Override
    public List<Leaderboard> boards() {
        Stream<Leaderboard> bySize =
                Options.Ranked.SIDES.stream().flatMap(side -> Stream.of(bestTimes(side), bestAverages(side)));
        return Stream.concat(bySize, Stream.of(RACE_RATINGS)).toList();
    }

    private static Leaderboard bestTimes(int side) {
        return new Leaderboard(
                "sliding-" + side + "x" + side,
                Leaderboard.Kind.BEST_TIME,
                "ranked?rows=" + side + "&cols=" + side,
                PAR_MS.getOrDefault(side, 0L));
    }

    private static Leaderboard bestAverages(int side) {
        Leaderboard times = bestTimes(side);
        return new Leaderboard(times.name() + "-ao5", Leaderboard.Kind.BEST_AVERAGE, times.countingMode(), times.par());
    }

    @Override
    public List<Class<? extends Command>> commandTypes() {
        return List.of(SlidingCommand.class);
    }

    @Override
    public List<Class<? extends Event>> eventTypes() {
        return List.of(SlidingEvent.class);
    }

    @Override
    public Decision open(Opening opening) {
        return ((Options) opening.options()).open(opening.context());
    }

    @Override
    public Run start(List<Event> opening) {
        Run run = Run.of((Dealt) opening.get(0));
        for (Event event : opening.subList(1, opening.size())) {
            run = run.after(event);
        }
        return run;
    }

    @Override
    public Decision decide(Run run, int seat, Command command, Context context) {
        if (command instanceof Slide slide) {
            return slide(run, slide, context.arrivedAt());
        }
        if (command instanceof TakeHelp take) {
            WhyUnranked why = take.help() == Help.HINT ? WhyUnranked.HINT : WhyUnranked.SOLUTION;
            return unranking(run, new Helped(take.help()), why);
        }
        return undo(run);
    }

    private static Decision slide(Run run, Slide slide, long arrivedAt) {
        Tiles tiles = run.tiles();
        if (!tiles.canSlide(slide.cell())) {
            return ILLEGAL_MOVE.because("cell " + slide.cell() + " holds no tile in the blank's row or column");
        }
        var events = new ArrayList<Event>();
        if (run.clock().startedAt() == null) {
            events.add(new ClockStarted(arrivedAt));
        }
        events.add(new Slid(slide.cell(), tiles.blank()));
        if (tiles.slide(slide.cell()).isSolved()) {
            long timeMs = run.clock().read(arrivedAt, slide.timeMs().orElse(null));
            long shorterMs = Math.min(timeMs, run.clock().read(arrivedAt, null));
            int moves = run.moves() + tiles.distance(slide.cell(), tiles.blank());
            if (run.unranked() == null && shorterMs < moves * FEWEST_MS_A_TILE) {
                events.add(new Unranked(WhyUnranked.TOO_FAST));
            }
            events.add(new Solved(timeMs));
        }
        return Decision.accept(events);
    }

    private static Decision undo(Run run) {
        List<Integer> cells = run.undoCells();
        if (cells.isEmpty()) {
            return ILLEGAL_MOVE.because("there is no slide to undo");
        }
        var undone = new Undone(cells.get(cells.size() - 1), run.tiles().blank());
        return unranking(run, undone, WhyUnranked.UNDO);
    }

    private static Decision unranking(Run run, Event event, WhyUnranked why) {
        return run.unranked() == null ? Decision.accept(event, new Unranked(why)) : Decision.accept(event);
    }

    @Override
    public Run evolve(Run run, Event event) {
        return run.after(event);
    }

    @Override
    public Run shiftClocks(Run run, long ms) {
        return run.with(run.clock().shifted(ms));
    }

    @Override
    public Object view(Run run, Viewer viewer) {
        return run.view();
    }

    @Override
    public Optional<Outcome> outcome(Run run) {
        return Optional.ofNullable(run.clock().timeMs()).map(timeMs -> Outcome.solo(true, timeMs, SOLVED));
    }

    @Override
    public Outcome outcomeOfLeaving(Run run, int seat, Reason reason) {
        return Outcome.solo(false, 0, reason);
    }

    @Override
    public OptionalLong deadline(Run run) {
        Long lookUntil = run.clock().lookUntil();
        return lookUntil == null ? OptionalLong.empty() : OptionalLong.of(lookUntil);
    }

    /** The clock starts at the deadline itself, however late this is called. */
    @Override
    public List<Event> expire(Run run, Context context) {
        return List.of(new ClockStarted(deadline(run).orElseThrow()));
    }

    @Override
    public Ranking ranking(Run run, Mode mode, Outcome outcome) {
        Long timeMs = run.clock().timeMs();
        if (timeMs == null) {
            return run.whyUnrankedIfLeft().ranking();
        }
        WhyUnranked why = run.unranked();
        if (why != null) {
            return why.ranking();
        }
        int side = run.deal().rows();
        return new Ranking.Scored(List.of(
                new Ranking.Score(bestTimes(side), "", timeMs, run.moves()),
                new Ranking.Score(bestAverages(side), "", timeMs, run.moves())));
    }

    /** A run with help is an attempt too, and fails: if it were passed over, one key would wipe out any bad start. */
    @Override
    public Optional<Leaderboard> attemptBegunBy(Event event, Run run) {
        return event instanceof ClockStarted && !run.isPractice()
                ? Optional.of(bestAverages(run.deal().rows()))
                : Optional.empty();
    }
}
