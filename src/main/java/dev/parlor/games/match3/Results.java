package dev.parlor.games.match3;

import dev.parlor.engine.Mode;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.engine.race.Race;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.match3.adventure.BossLevel;
import dev.parlor.games.match3.adventure.Journey;
import dev.parlor.games.match3.adventure.RiddleLevel;
import dev.parlor.games.match3.model.Booster;
import dev.parlor.games.match3.model.Match3Event.BoosterUsed;
import dev.parlor.games.match3.model.Match3Event.Judged;
import dev.parlor.games.match3.model.Run;
import dev.parlor.games.match3.model.Stage;
import java.util.List;
import java.util.Optional;

/** What a run leaves behind: places on leaderboards, and the player's progress. */
final class Results {
    private static final Leaderboard CLASSIC =
            new Leaderboard("match3-classic", Leaderboard.Kind.HIGH_SCORE, "classic", 6_500);
    private static final Leaderboard TIMED =
            new Leaderboard("match3-timed", Leaderboard.Kind.HIGH_SCORE, "timed", 9_400);
    private static final Leaderboard ADVENTURE =
            new Leaderboard("match3-adventure", Leaderboard.Kind.TOTAL_OF_BESTS, "adventure", 60);
    static final Leaderboard RACE = Race.ratingsOf("match3");
    static final List<Leaderboard> BOARDS = List.of(CLASSIC, TIMED, ADVENTURE, RACE);

    private Results() {}

    static String bestCounter(String mode) {
        return "best." + mode;
    }

    static Ranking ranking(Run run, Mode mode, Outcome outcome) {
        if (List.of(Modes.PRACTICE, Modes.ENDLESS, QuestModes.BOSS, QuestModes.RIDDLE)
                .contains(mode)) {
            return new Ranking.Unranked(mode.name());
        }
        if (run.verdict().isEmpty()) {
            return new Ranking.Unranked(outcome.reason().equals(Reason.RESIGNED) ? "resigned" : "aborted");
        }
        Judged verdict = run.verdict().get();
        Optional<Stage> level = run.terms().level();
        if (level.isPresent() ? !verdict.won() : run.score() == 0) {
            return new Ranking.Unranked("lost");
        }
        if (run.boosted()) {
            return new Ranking.Unranked("boosters");
        }
        Ranking.Score score = level.isPresent()
                ? new Ranking.Score(ADVENTURE, Integer.toString(level.get().number()), verdict.stars(), run.score())
                : new Ranking.Score(mode.equals(Modes.TIMED) ? TIMED : CLASSIC, "", run.score(), 0);
        return new Ranking.Scored(List.of(score));
    }

    static List<ProgressChange> progressChanges(Event event, Run run) {
        if (event instanceof BoosterUsed used) {
            Booster booster = used.booster();
            return List.of(new ProgressChange.Spend(
                    Journey.spentCounter(booster), run.stock(booster).earned()));
        }
        return event instanceof Finished ? bests(run) : List.of();
    }

    private static List<ProgressChange> bests(Run run) {
        String mode = run.terms().mode();
        if (!run.terms().goals().isEmpty()) {
            return run.verdict()
                    .filter(Judged::won)
                    .map(verdict -> gains(run, verdict.stars()))
                    .orElse(List.of());
        }
        // An endless run has no end but leaving it.
        boolean counts =
                mode.equals(Modes.ENDLESS.name()) || (run.verdict().isPresent() && !mode.equals(Modes.PRACTICE.name()));
        return counts ? List.of(new ProgressChange.Raise(bestCounter(mode), run.score())) : List.of();
    }

    /** Of a level, a boss fight or a riddle that was won. */
    private static List<ProgressChange> gains(Run run, int stars) {
        if (run.terms().riddle().isPresent()) {
            return List.of(new ProgressChange.Raise(
                    RiddleLevel.solvedCounter(run.terms().riddle().get().number()), 1));
        }
        if (run.terms().boss().isPresent()) {
            int island = run.terms().boss().get().island();
            return List.of(
                    new ProgressChange.Raise(BossLevel.starsCounter(island), stars),
                    new ProgressChange.Raise(BossLevel.scoreCounter(island), run.score()));
        }
        int number = run.terms().level().orElseThrow().number();
        return List.of(
                new ProgressChange.Raise(Progress.starsCounter(number), stars),
                new ProgressChange.Raise(Journey.scoreCounter(number), run.score()));
    }
}
