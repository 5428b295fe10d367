package dev.parlor.features.profile;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** What the server awards, measured whenever it is asked. */
enum Achievement {
    FIRST_GAME(1, feats -> feats.career().played()),
    REGULAR(25, feats -> feats.career().played()),
    OLD_HAND(250, feats -> feats.career().played()),
    EXPLORER(4, feats -> feats.career().games.size()),
    HABIT(7, feats -> feats.career().days),
    FIRST_WIN(1, feats -> feats.career().duelWins()),
    WINNER(25, feats -> feats.career().duelWins()),
    HAT_TRICK(3, feats -> feats.career().longestWinningStreak),
    UNSTOPPABLE(10, feats -> feats.career().longestWinningStreak),
    SOCIABLE(5, feats -> feats.career().opponents),
    RIVALS(10, feats -> feats.career().mostDuelsWithOne),
    GIANT_KILLER(feats -> feats.career().greatestUpset >= 100),
    MASTER(feats -> feats.career().highestRating >= 1_800),
    OUTSMARTED(1, feats -> feats.career().winsOverHardComputer),
    GEM_COLLECTOR(30, feats -> feats.stars("match3")),
    ADVENTURER(40, feats -> feats.levelsWon("match3")),
    QUICK_FINGERS(feats -> feats.hasRunWithin("sliding-3x3", 20_000)),
    FIFTEEN(feats -> feats.hasRunWithin("sliding-4x4", 90_000)),
    BIG_PICTURE(feats -> feats.hasRunWithin("sliding-5x5", Long.MAX_VALUE)),
    SHARPSHOOTER(30, feats -> feats.stars("slingshot")),
    DEMOLISHER(24, feats -> feats.levelsWon("slingshot")),
    ARCHITECT(1, AchievementFacts::publishedLevels);

    /** {@code progress} stops at the goal. */
    public record State(String name, boolean earned, long progress, long goal) {}

    private final long goal;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final ToLongFunction<AchievementFacts> measure;

    Achievement(long goal, ToLongFunction<AchievementFacts> measure) {
        this.goal = goal;
        this.measure = measure;
    }

    Achievement(Predicate<AchievementFacts> isEarned) {
        this(1, feats -> isEarned.test(feats) ? 1 : 0);
    }

    static List<State> of(AchievementFacts feats) {
        return Arrays.stream(values())
                .map(achievement -> achievement.state(feats))
                .toList();
    }

    private State state(AchievementFacts feats) {
        long progress = Math.min(goal, measure.applyAsLong(feats));
        return new State(name().toLowerCase(Locale.ROOT).replace('_', '-'), progress == goal, progress, goal);
    }
}
