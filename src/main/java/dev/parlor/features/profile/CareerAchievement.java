package dev.parlor.features.profile;

import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** The achievements that belong to no one game. */
enum CareerAchievement {
    FIRST_GAME(1, career -> career.played()),
    REGULAR(25, career -> career.played()),
    OLD_HAND(250, career -> career.played()),
    EXPLORER(4, career -> career.games.size()),
    HABIT(7, career -> career.days),
    FIRST_WIN(1, career -> career.duelWins()),
    WINNER(25, career -> career.duelWins()),
    HAT_TRICK(3, career -> career.longestWinningStreak),
    UNSTOPPABLE(10, career -> career.longestWinningStreak),
    SOCIABLE(5, career -> career.opponents),
    RIVALS(10, career -> career.mostDuelsWithOne),
    GIANT_KILLER(career -> career.greatestUpset >= 100),
    MASTER(career -> career.highestRating >= 1_800),
    OUTSMARTED(1, career -> career.winsOverHardComputer);

    private final long goal;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final ToLongFunction<Career> measure;

    CareerAchievement(long goal, ToLongFunction<Career> measure) {
        this.goal = goal;
        this.measure = measure;
    }

    CareerAchievement(Predicate<Career> isEarned) {
        this(1, career -> isEarned.test(career) ? 1 : 0);
    }

    AchievementState in(Career career) {
        return AchievementState.of(
                name().toLowerCase(Locale.ROOT).replace('_', '-'), measure.applyAsLong(career), goal);
    }
}
