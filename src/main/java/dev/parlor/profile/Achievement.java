package dev.parlor.profile;

import dev.parlor.engine.Duels;
import dev.parlor.json.Json;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;

/** What the server awards, measured from the stored results whenever it is asked: no game's end pays for it. */
enum Achievement {
    FIRST_GAME(1, career -> career.games().size()),
    REGULAR(25, career -> career.games().size()),
    OLD_HAND(250, career -> career.games().size()),
    EXPLORER(4, Career::kindsOfGame),
    HABIT(7, Career::days),
    FIRST_WIN(1, Achievement::duelWins),
    WINNER(25, Achievement::duelWins),
    HAT_TRICK(3, Career::longestWinningStreak),
    UNSTOPPABLE(10, Career::longestWinningStreak),
    SOCIABLE(5, career -> career.meetings().size()),
    RIVALS(10, career -> career.meetings().stream().max(Long::compare).orElse(0L)),
    GIANT_KILLER(1, career -> career.count(Achievement::beatsMuchHigherRating)),
    MASTER(1, career -> career.count(game -> game.ratingAfter().orElse(0) >= 1_800)),
    OUTSMARTED(1, career -> career.count(Achievement::beatsHardComputer)),
    GEM_COLLECTOR(30, career -> career.stars("match3")),
    ADVENTURER(40, career -> career.levelsWon("match3")),
    QUICK_FINGERS(1, career -> career.runsWithin("sliding-3x3", 20_000)),
    FIFTEEN(1, career -> career.runsWithin("sliding-4x4", 90_000)),
    BIG_PICTURE(1, career -> career.runsWithin("sliding-5x5", Long.MAX_VALUE)),
    SHARPSHOOTER(30, career -> career.stars("slingshot")),
    DEMOLISHER(24, career -> career.levelsWon("slingshot")),
    ARCHITECT(1, Career::publishedLevels);

    /** {@code progress} stops at the goal. */
    public record State(String name, boolean earned, long progress, long goal) {}

    private static final int MUCH_HIGHER = 100;

    private final long goal;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final ToLongFunction<Career> measure;

    Achievement(long goal, ToLongFunction<Career> measure) {
        this.goal = goal;
        this.measure = measure;
    }

    static List<State> of(Career career) {
        return Arrays.stream(values())
                .map(achievement -> achievement.state(career))
                .toList();
    }

    private State state(Career career) {
        long progress = Math.min(goal, measure.applyAsLong(career));
        return new State(name().toLowerCase(Locale.ROOT).replace('_', '-'), progress == goal, progress, goal);
    }

    private static long duelWins(Career career) {
        return career.duels().filter(PlayedGame::isWon).count();
    }

    private static boolean beatsMuchHigherRating(PlayedGame game) {
        return game.isWon()
                && game.opponentRating().orElse(0) - game.ratingBefore().orElse(0) >= MUCH_HIGHER;
    }

    private static boolean beatsHardComputer(PlayedGame game) {
        return game.isWon()
                && game.mode().equals(Duels.COMPUTER.name())
                && Json.MAPPER
                        .readTree(game.options())
                        .path("level")
                        .asString("")
                        .equals("hard");
    }
}
