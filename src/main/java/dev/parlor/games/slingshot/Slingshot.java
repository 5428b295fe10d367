package dev.parlor.games.slingshot;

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
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.ghost.Ghost;
import dev.parlor.engine.party.PartyDeal;
import dev.parlor.engine.progress.Achievement;
import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.slingshot.level.Campaign;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Pull back a bird, let go, and bring the towers down on the pigs. */
public final class Slingshot implements Game, Ruleset<Attempt> {
    public static final String NAME = "slingshot";

    static final Reason CLEARED = new Reason("cleared");
    static final Reason OUT_OF_MOVES = new Reason("out-of-moves");

    private final Campaign campaign;
    private final Daily<Attempt, ?> daily;

    public Slingshot(LevelFiles files) {
        campaign = Campaign.read(files);
        daily = new Daily<>(NAME, this, new DailyLevel(campaign), Leaderboard.Kind.HIGH_SCORE);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<ModeRules<?>> modes() {
        return List.of(
                in(Modes.CAMPAIGN),
                in(Modes.COMMUNITY),
                daily.mode(),
                in(Modes.PRACTICE),
                new Ghost<>(this, new GhostLevel(campaign)).mode());
    }

    @Override
    public List<Leaderboard> boards() {
        return List.of(SlingshotLeaderboards.TOTAL);
    }

    @Override
    public Optional<ModeRules<?>> partyMode() {
        return Optional.of(new PartyDeal<>(this, new PartyLevel(campaign)).mode());
    }

    @Override
    public List<Achievement> achievements() {
        return List.of(Achievement.stars("sharpshooter", 30), Achievement.levelsWon("demolisher", 24));
    }

    @Override
    public Optional<Leaderboard> unlistedBoard(String name) {
        return SlingshotLeaderboards.unlisted(campaign, name).or(() -> daily.board(name));
    }

    @Override
    public List<Class<? extends Command>> commandTypes() {
        return List.of(SlingshotCommand.class);
    }

    @Override
    public List<Class<? extends Event>> eventTypes() {
        return List.of(SlingshotEvent.class);
    }

    @Override
    public boolean isSlow() {
        return true;
    }

    @Override
    public Decision open(Opening opening) {
        return Modes.open(campaign, opening);
    }

    @Override
    public Attempt start(List<Event> opening) {
        return Attempt.start((SlingshotEvent.Staged) opening.get(0));
    }

    @Override
    public Decision decide(Attempt attempt, int seat, Command command, Context context) {
        return command instanceof SlingshotCommand.Launch launch
                ? Shooting.launch(attempt, launch.pull(), context.now())
                : Shooting.tap(attempt, ((SlingshotCommand.Tap) command).atMs(), context.arrivedAt());
    }

    @Override
    public Attempt evolve(Attempt attempt, Event event) {
        return attempt.after(event);
    }

    @Override
    public Attempt shiftClocks(Attempt attempt, long ms) {
        return attempt.later(ms);
    }

    @Override
    public View view(Attempt attempt, Viewer viewer) {
        return View.of(attempt);
    }

    /** How a shot would settle untapped is the server's own note, and would only lengthen the message. */
    @Override
    public Optional<Event> show(Event event, Viewer viewer, Attempt attempt) {
        return Optional.of(
                event instanceof SlingshotEvent.Launched shot
                        ? new SlingshotEvent.Launched(
                                shot.bird(),
                                shot.pull(),
                                shot.at(),
                                shot.contactMs(),
                                shot.birdsLeft(),
                                shot.flight(),
                                Optional.empty())
                        : event);
    }

    @Override
    public Optional<Outcome> outcome(Attempt attempt) {
        Reason reason = attempt.isWon() ? CLEARED : OUT_OF_MOVES;
        return attempt.stars().isEmpty()
                ? Optional.empty()
                : Optional.of(Outcome.solo(attempt.isWon(), attempt.score(), reason));
    }

    @Override
    public Outcome outcomeOfLeaving(Attempt attempt, int seat, Reason reason) {
        return Outcome.solo(false, attempt.score(), reason);
    }

    @Override
    public OptionalLong deadline(Attempt attempt) {
        return attempt.airborne().stream().mapToLong(Shooting::endOfTapping).findFirst();
    }

    @Override
    public List<Event> expire(Attempt attempt, Context context) {
        return List.of(attempt.airborne().orElseThrow().untapped());
    }

    @Override
    public Ranking ranking(Attempt attempt, Mode mode, Outcome outcome) {
        return SlingshotLeaderboards.ranking(attempt, outcome);
    }

    @Override
    public List<ProgressChange> progressChanges(Event event, Attempt attempt) {
        Optional<Integer> number = attempt.staged().number();
        if (!(event instanceof Finished) || !attempt.isWon() || number.isEmpty()) {
            return List.of();
        }
        return List.of(
                new ProgressChange.Raise(
                        Progress.starsCounter(number.get()), attempt.stars().orElseThrow()),
                new ProgressChange.Raise(Campaign.bestCounter(number.get()), attempt.score()));
    }

    @Override
    public Campaign.Overview overview(Progress progress) {
        return campaign.overview(progress);
    }
}
