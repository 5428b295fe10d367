package dev.parlor.games.match3;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static dev.parlor.engine.Refusal.Code.LOCKED;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Pairing;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.race.Race;
import dev.parlor.games.match3.adventure.Journey;
import dev.parlor.games.match3.adventure.Level;
import dev.parlor.games.match3.model.Companion;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Layout;
import dev.parlor.games.match3.model.Match3Event.ClockStarted;
import dev.parlor.games.match3.model.Match3Event.Dealt;
import dev.parlor.games.match3.model.Match3Event.Prepared;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Run;
import dev.parlor.games.match3.rules.Dealer;
import dev.parlor.games.match3.rules.Supply;
import dev.parlor.games.match3.rules.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The ways to play, and the events that open each. */
final class Modes {
    static final Mode CLASSIC = new Mode("classic", Seating.SOLO);
    static final Mode TIMED = new Mode("timed", Seating.SOLO);
    static final Mode ADVENTURE = new Mode("adventure", Seating.SOLO, AdventureOptions.class);
    static final Mode ENDLESS = new Mode("endless", Seating.SOLO);
    static final Mode PRACTICE = new Mode("practice", Seating.SOLO, PracticeOptions.class);
    static final Mode RACE = new Mode(Race.MODE, Seating.INVITATION, RaceOptions.class);

    private static final int CLASSIC_COLOURS = 5;
    private static final int TIMED_COLOURS = 7;
    private static final int ENDLESS_COLOURS = 6;
    private static final int RACE_COLOURS = 6;
    private static final long RACE_MS = 120_000;
    private static final int CLASSIC_MOVES = 25;
    private static final long TIMED_MS = 300_000;
    // The first star is the pass mark. The others come from the balancing tool.
    private static final List<Integer> CLASSIC_STARS = List.of(1_000, 6_500, 9_500);
    private static final List<Integer> TIMED_STARS = List.of(1_000, 9_400, 10_800);

    /** Without a companion named, the newest comes along. */
    record AdventureOptions(int level, Optional<Companion> companion) {}

    record RaceOptions(Optional<Boolean> quick, Optional<String> opponent, Optional<Boolean> rated) implements Pairing {
        @Override
        public Record completed() {
            return new RaceOptions(Optional.of(quick.orElse(false)), opponent, ratedUnlessDefault());
        }
    }

    private final List<Level> levels;

    Modes(List<Level> levels) {
        this.levels = levels;
    }

    Decision open(Opening opening) {
        Context context = opening.context();
        Mode mode = opening.mode();
        if (opening.options() instanceof AdventureOptions options) {
            return adventure(options, new Journey(levels, opening.progress()), context);
        }
        if (opening.options() instanceof PracticeOptions options) {
            return practice(options, context);
        }
        if (mode.equals(TIMED)) {
            return againstClock(terms(mode, TIMED_COLOURS, Optional.empty(), TIMED_STARS), TIMED_MS, context);
        }
        if (mode.equals(RACE)) {
            return againstClock(terms(mode, RACE_COLOURS, Optional.empty(), List.of()), RACE_MS, context);
        }
        if (mode.equals(ENDLESS)) {
            return begin(
                    terms(mode, ENDLESS_COLOURS, Optional.empty(), List.of()),
                    deal(8, 9, ENDLESS_COLOURS, context.seed()),
                    context);
        }
        return begin(classicTerms(mode), dealClassic(context.seed()), context);
    }

    static Prepared classicTerms(Mode mode) {
        return terms(mode, CLASSIC_COLOURS, Optional.of(CLASSIC_MOVES), CLASSIC_STARS);
    }

    static Grid dealClassic(Seed seed) {
        return deal(8, 9, CLASSIC_COLOURS, seed);
    }

    private static Decision againstClock(Prepared terms, long durationMs, Context context) {
        long readyAt = context.now() + Pace.DROP_IN_MS;
        return begin(
                terms,
                deal(8, 8, terms.colours(), context.seed()),
                context,
                new ClockStarted(readyAt, readyAt + durationMs));
    }

    private Decision adventure(AdventureOptions options, Journey journey, Context context) {
        int number = options.level();
        if (number < 1 || number > levels.size()) {
            return BAD_REQUEST
                    .because("level must be 1 to " + levels.size())
                    .withCause("no-such-level", number, levels.size());
        }
        if (!journey.isUnlocked(number)) {
            return locked(number);
        }
        Optional<Companion> companion = options.companion().or(journey::newestCompanion);
        Optional<Refusal> refusal = refusalOf(companion, journey);
        if (refusal.isPresent()) {
            return refusal.get();
        }
        Level level = levels.get(number - 1);
        Grid grid = deal(level.plan(), level.colours(), companion, context.seed());
        int moves = level.moves() + companion.map(Companion::extraMoves).orElse(0);
        var terms = new Prepared(
                ADVENTURE.name(),
                level.colours(),
                Optional.of(moves),
                level.starScores(),
                level.goals(),
                Optional.of(level.stage()),
                companion,
                journey.boosters());
        return begin(terms, grid, context);
    }

    static Optional<Refusal> refusalOf(Optional<Companion> companion, Journey journey) {
        return companion
                .filter(friend -> !journey.hasMet(friend))
                .map(friend ->
                        LOCKED.because("that companion joins when level " + friend.joinsAfterLevel() + " is won"));
    }

    static Refusal locked(int number) {
        return LOCKED.because("level " + number + " opens when level " + (number - 1) + " is won")
                .withCause("level-locked", number, number - 1);
    }

    private static Decision practice(PracticeOptions options, Context context) {
        Grid grid;
        try {
            grid = options.toGrid();
        } catch (IllegalArgumentException e) {
            return BAD_REQUEST.because(String.valueOf(e.getMessage()));
        }
        int colours = Math.max(CLASSIC_COLOURS, options.coloursUsed());
        return begin(terms(PRACTICE, colours, Optional.of(CLASSIC_MOVES), CLASSIC_STARS), grid, context);
    }

    private static Prepared terms(Mode mode, int colours, Optional<Integer> moves, List<Integer> starScores) {
        return new Prepared(
                mode.name(), colours, moves, starScores, List.of(), Optional.empty(), Optional.empty(), List.of());
    }

    private static Grid deal(int rows, int cols, int colours, Seed seed) {
        var plan = new Grid(rows, cols);
        for (int cell = 0; cell < plan.size(); cell++) {
            plan.put(cell, Piece.gem(Piece.NO_COLOUR));
        }
        return deal(plan, colours, Optional.empty(), seed);
    }

    static Grid deal(Grid plan, int colours, Optional<Companion> companion, Seed seed) {
        var dealer = new Dealer(colours, Supply.forDeal(seed));
        companion.flatMap(Companion::gift).ifPresent(gift -> dealer.hide(gift, plan));
        return dealer.deal(plan).orElseThrow();
    }

    /** The board comes to rest like any other, so a given position with no move is shuffled. */
    static Decision begin(Prepared terms, Grid grid, Context context, Event... more) {
        var dealt = new Dealt(Layout.of(grid));
        var run = new Run(terms, dealt);
        var turn = new Turn(run, context.seed());
        new Referee(run, context).conclude(turn, terms.moves());
        var events = new ArrayList<Event>(List.of(terms, dealt));
        events.addAll(List.of(more));
        events.addAll(turn.events());
        return Decision.accept(events);
    }
}
