package dev.parlor.games.match3;

import dev.parlor.engine.Mode;
import dev.parlor.engine.progress.Progress;
import dev.parlor.games.match3.adventure.BossLevel;
import dev.parlor.games.match3.adventure.Journey;
import dev.parlor.games.match3.adventure.Level;
import dev.parlor.games.match3.adventure.Quests;
import dev.parlor.games.match3.adventure.RiddleLevel;
import dev.parlor.games.match3.model.Boss;
import dev.parlor.games.match3.model.Companion;
import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Stage;
import dev.parlor.games.match3.model.Stock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the lobby shows of a player: the adventure's map, the inventory and personal bests. */
record Overview(
        List<Stop> levels,
        List<BossStop> bosses,
        List<RiddleStop> riddles,
        int stars,
        List<Stock> boosters,
        Optional<Journey.Reward> nextReward,
        List<Friend> companions,
        Bests bests) {

    /** A level on the map. */
    record Stop(
            Stage level,
            boolean unlocked,
            int stars,
            long bestScore,
            int moves,
            List<Goal> goals,
            List<Integer> starScores) {}

    record BossStop(
            int island, Boss.Power id, int opensAfterLevel, boolean unlocked, int stars, long bestScore, int moves) {}

    record RiddleStop(
            int number, int island, String id, int opensAfterLevel, boolean unlocked, boolean solved, int moves) {}

    record Friend(Companion companion, int joinsAfterLevel, boolean unlocked) {}

    record Bests(long classic, long timed, long endless) {}

    static Overview of(Journey journey, Quests quests) {
        Progress progress = journey.progress();
        return new Overview(
                journey.levels().stream().map(level -> stop(level, journey)).toList(),
                quests.bosses().stream().map(boss -> stop(boss, journey)).toList(),
                quests.riddles().stream().map(riddle -> stop(riddle, journey)).toList(),
                journey.totalStars(),
                journey.boosters(),
                journey.nextReward(),
                Stream.of(Companion.values())
                        .map(friend -> new Friend(friend, friend.joinsAfterLevel(), journey.hasMet(friend)))
                        .toList(),
                new Bests(best(Modes.CLASSIC, progress), best(Modes.TIMED, progress), best(Modes.ENDLESS, progress)));
    }

    private static Stop stop(Level level, Journey journey) {
        int number = level.stage().number();
        return new Stop(
                level.stage(),
                journey.isUnlocked(number),
                journey.stars(number),
                journey.bestScore(number),
                level.moves(),
                level.goals(),
                level.starScores());
    }

    private static BossStop stop(BossLevel boss, Journey journey) {
        return new BossStop(
                boss.island(),
                boss.id(),
                boss.opensAfterLevel(),
                journey.stars(boss.opensAfterLevel()) > 0,
                (int) journey.progress().get(BossLevel.starsCounter(boss.island())),
                journey.progress().get(BossLevel.scoreCounter(boss.island())),
                boss.moves());
    }

    private static RiddleStop stop(RiddleLevel riddle, Journey journey) {
        return new RiddleStop(
                riddle.number(),
                riddle.riddle().island(),
                riddle.id(),
                riddle.opensAfterLevel(),
                journey.stars(riddle.opensAfterLevel()) > 0,
                journey.progress().get(RiddleLevel.solvedCounter(riddle.number())) > 0,
                riddle.moves());
    }

    private static long best(Mode mode, Progress progress) {
        return progress.get(Results.bestCounter(mode.name()));
    }
}
