package dev.parlor.games.match3;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Game;
import dev.parlor.engine.LevelFiles;
import dev.parlor.engine.Mode;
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
import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.engine.race.Goal;
import dev.parlor.engine.race.Race;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.match3.adventure.Journey;
import dev.parlor.games.match3.adventure.Level;
import dev.parlor.games.match3.adventure.Quests;
import dev.parlor.games.match3.model.Match3Event;
import dev.parlor.games.match3.model.Match3Event.Dealt;
import dev.parlor.games.match3.model.Match3Event.Prepared;
import dev.parlor.games.match3.model.Run;
import dev.parlor.games.match3.model.Stock;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** Swap neighbouring gems to line up three or more of a colour. */
public final class Match3 implements Game, Ruleset<Run> {
    private static final String NAME = "match3";

    private final List<Level> levels;
    private final Modes modes;
    private final QuestModes questModes;
    private final Daily<Run, ?> daily = new Daily<>(NAME, this, new DailyBoard(), Leaderboard.Kind.HIGH_SCORE);

    public Match3(LevelFiles files) {
        this(Level.readAll(files, NAME), files);
    }

    private Match3(List<Level> levels, LevelFiles files) {
        this(levels, Quests.readAll(files, NAME, levels.size()));
    }

    Match3(List<Level> levels, Quests quests) {
        this.levels = levels;
        modes = new Modes(levels);
        questModes = new QuestModes(quests);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<ModeRules<?>> modes() {
        var race = new Race<>(this, Match3Command.Swap.class, Goal.HIGHEST_SCORE, Results.RACE);
        return List.of(
                in(Modes.ADVENTURE),
                in(Modes.CLASSIC),
                race.in(Modes.RACE),
                in(Modes.TIMED),
                daily.mode(),
                in(Modes.ENDLESS),
                in(Modes.PRACTICE),
                in(QuestModes.BOSS),
                in(QuestModes.RIDDLE),
                new Weekly(this).mode(),
                new Ghost<>(this, new GhostBoard(levels, questModes)).mode());
    }

    @Override
    public Optional<ModeRules<?>> partyMode() {
        return Optional.of(new PartyDeal<>(this, new PartyBoard()).mode());
    }

    @Override
    public List<Achievement> achievements() {
        return List.of(Achievement.stars("gem-collector", 30), Achievement.levelsWon("adventurer", 40));
    }

    @Override
    public Optional<Leaderboard> unlistedBoard(String name) {
        return daily.board(name);
    }

    @Override
    public List<Leaderboard> boards() {
        return Results.BOARDS;
    }

    @Override
    public List<Class<? extends Command>> commandTypes() {
        return List.of(Match3Command.class);
    }

    @Override
    public List<Class<? extends Event>> eventTypes() {
        return List.of(Match3Event.class);
    }

    @Override
    public Decision open(Opening opening) {
        var journey = new Journey(levels, opening.progress());
        if (opening.options() instanceof QuestModes.BossOptions options) {
            return questModes.open(options, journey, opening.context());
        }
        if (opening.options() instanceof QuestModes.RiddleOptions options) {
            return questModes.open(options, journey, opening.context());
        }
        return modes.open(opening);
    }

    @Override
    public Run start(List<Event> opening) {
        var run = new Run((Prepared) opening.get(0), (Dealt) opening.get(1));
        for (Event event : opening.subList(2, opening.size())) {
            run = run.after(event);
        }
        return run;
    }

    @Override
    public Decision decide(Run run, int seat, Command command, Context context) {
        return new Referee(run, context).decide(command);
    }

    @Override
    public Run evolve(Run run, Event event) {
        return run.after(event);
    }

    @Override
    public Run shiftClocks(Run run, long ms) {
        return run.later(ms);
    }

    @Override
    public Object view(Run run, Viewer viewer) {
        return viewer.equals(Viewer.RIVAL) ? View.veiled(run) : View.of(run);
    }

    /** A rival's board is made of the gems that one's own will get, and the moves on it tell their colours. */
    @Override
    public Optional<Event> show(Event event, Viewer viewer, Run run) {
        boolean tellsNoColour = event instanceof Match3Event.Cleared || event instanceof Match3Event.Judged;
        return tellsNoColour || !viewer.equals(Viewer.RIVAL) ? Optional.of(event) : Optional.empty();
    }

    @Override
    public Optional<Outcome> outcome(Run run) {
        return run.verdict().map(verdict -> Outcome.solo(verdict.won(), run.score(), verdict.reason()));
    }

    @Override
    public Outcome outcomeOfLeaving(Run run, int seat, Reason reason) {
        return Outcome.solo(false, run.score(), reason);
    }

    @Override
    public OptionalLong deadline(Run run) {
        return run.over() || run.clock().isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(run.clock().get().endsAt());
    }

    @Override
    public List<Event> expire(Run run, Context context) {
        return List.of(new Referee(run, context).timeUp());
    }

    @Override
    public Ranking ranking(Run run, Mode mode, Outcome outcome) {
        return Results.ranking(run, mode, outcome);
    }

    @Override
    public List<ProgressChange> progressChanges(Event event, Run run) {
        return Results.progressChanges(event, run);
    }

    @Override
    public List<Event> catchUp(Run run, Supplier<Progress> progress) {
        if (run.terms().level().isEmpty() && run.terms().boss().isEmpty()) {
            return List.of();
        }
        List<Stock> owned = new Journey(levels, progress.get()).boosters();
        return owned.equals(run.boosters()) ? List.of() : List.of(new Match3Event.Restocked(owned));
    }

    @Override
    public Object overview(Progress progress) {
        return Overview.of(new Journey(levels, progress), questModes.quests());
    }
}
