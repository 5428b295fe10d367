package dev.parlor.games.match3;

import dev.parlor.app.ClasspathLevelFiles;
import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.games.match3.Match3Command.Swap;
import dev.parlor.games.match3.adventure.Drawing;
import dev.parlor.games.match3.adventure.Journey;
import dev.parlor.games.match3.adventure.Level;
import dev.parlor.games.match3.adventure.Quests;
import dev.parlor.games.match3.model.Booster;
import dev.parlor.games.match3.model.Boss;
import dev.parlor.games.match3.model.Companion;
import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Match3Event.Prepared;
import dev.parlor.games.match3.model.Match3Event.Threatened;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Run;
import dev.parlor.games.match3.model.Stage;
import dev.parlor.games.match3.model.Stock;
import dev.parlor.games.match3.model.Threat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Stands in for a room: it opens a run, plays commands and keeps the events and the progress that they bring. */
final class Table {
    static final List<Level> LEVELS = Level.readAll(new ClasspathLevelFiles(), "match3");
    static final Quests QUESTS = Quests.readAll(new ClasspathLevelFiles(), "match3", LEVELS.size());
    static final Match3 GAME = new Match3(LEVELS, QUESTS);
    static final long START = 1_000_000;

    final List<Event> journal = new ArrayList<>();
    final List<ProgressChange> changes = new ArrayList<>();
    final Seed seed;
    long now = START;
    Run run;

    private Table(Decision opening, Seed seed) {
        this.seed = seed;
        journal.addAll(eventsOf(opening));
        run = GAME.start(journal);
    }

    static Seed seed(long number) {
        return new Seed(number, 3);
    }

    static Opening opening(Mode mode, Record options, Progress progress, long seed) {
        return new Opening(mode, options, progress, new Context(START, seed(seed)));
    }

    static Table open(Mode mode, long seed) {
        return open(mode, new Mode.NoOptions(), Progress.NONE, seed);
    }

    static Table open(Mode mode, Record options, Progress progress, long seed) {
        return new Table(GAME.open(opening(mode, options, progress, seed)), seed(seed));
    }

    /** A level as a player meets it who has won all before it, and has spent every booster. */
    static Table level(Match3 game, int number, long seed) {
        var options = new Modes.AdventureOptions(number, Optional.empty());
        return new Table(game.open(opening(Modes.ADVENTURE, options, withoutBoosters(number - 1), seed)), seed(seed));
    }

    /** Likewise. */
    static Table boss(Match3 game, int island, long seed) {
        var options = new QuestModes.BossOptions(island, Optional.empty());
        return new Table(game.open(opening(QuestModes.BOSS, options, withoutBoosters(10 * island), seed)), seed(seed));
    }

    private static Progress withoutBoosters(int levelsWon) {
        var counters = new HashMap<>(starsUpTo(levelsWon, 1).counters());
        Stream.of(Booster.values()).forEach(booster -> counters.put(Journey.spentCounter(booster), 99L));
        return new Progress(counters);
    }

    static Progress starsUpTo(int level, long stars) {
        return new Progress(IntStream.rangeClosed(1, level)
                .boxed()
                .collect(Collectors.toMap(Progress::starsCounter, number -> stars)));
    }

    static Table drawn(String board) {
        return drawn(board, 25, List.of(), Optional.empty(), List.of());
    }

    static Table drawn(String board, int moves, List<Goal> goals, Optional<Companion> companion, List<Stock> boosters) {
        return on(Drawing.read(board.lines().toList()), moves, goals, companion, boosters);
    }

    static Table on(Grid grid, int moves, List<Goal> goals, Optional<Companion> companion, List<Stock> boosters) {
        Optional<Stage> stage = goals.isEmpty()
                ? Optional.empty()
                : Optional.of(new Stage(7, 1, "drawn", Optional.empty(), Optional.empty()));
        var terms = new Prepared(
                "drawn", 7, Optional.of(moves), List.of(1_000, 2_000, 50_000), goals, stage, companion, boosters);
        return new Table(Modes.begin(terms, grid, new Context(START, seed(1))), seed(1));
    }

    /** A fight on a drawn board, with one hammer, in which the boss has announced this strike. */
    static Table against(Boss.Power power, String board, int health, Threat threat) {
        var terms = new Prepared(
                "drawn",
                7,
                Optional.of(25),
                List.of(1_000, 2_000, 50_000),
                List.of(new Goal(Goal.Kind.BOSS, Optional.empty(), health)),
                Optional.empty(),
                Optional.empty(),
                List.of(new Stock(Booster.HAMMER, 1, 1)),
                Optional.of(new Boss(1, power, 3)),
                Optional.empty());
        Grid grid = Drawing.read(board.lines().toList());
        var table = new Table(Modes.begin(terms, grid, new Context(START, seed(1))), seed(1));
        table.take(List.of(new Threatened(threat)));
        return table;
    }

    static List<Event> eventsOf(Decision decision) {
        if (decision instanceof Decision.Accepted accepted) {
            return accepted.events();
        }
        throw new AssertionError("not accepted: " + decision);
    }

    static <E extends Event> List<E> all(Class<E> type, List<Event> events) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    static <E extends Event> E first(Class<E> type, List<Event> events) {
        return all(type, events).get(0);
    }

    Decision ask(Command command) {
        return GAME.decide(run, 0, command, new Context(now, seed));
    }

    List<Event> play(Command command) {
        return take(eventsOf(ask(command)));
    }

    List<Event> swap(int from, int to) {
        return play(new Swap(from, to));
    }

    List<Event> swap(Move move) {
        return swap(move.from(), move.to());
    }

    List<Event> swapAsHinted() {
        return swap(run.hint().orElseThrow());
    }

    List<Event> take(List<Event> events) {
        events.forEach(this::note);
        GAME.outcome(run).ifPresent(outcome -> note(new Finished(outcome)));
        return events;
    }

    Outcome leave(Reason reason) {
        Outcome outcome = GAME.outcomeOfLeaving(run, 0, reason);
        note(new Finished(outcome));
        return outcome;
    }

    View view() {
        return (View) GAME.view(run, new Viewer(0));
    }

    Outcome outcome() {
        return GAME.outcome(run).orElseThrow();
    }

    private void note(Event event) {
        journal.add(event);
        run = GAME.after(run, event);
        changes.addAll(GAME.progressChanges(event, run));
    }
}
