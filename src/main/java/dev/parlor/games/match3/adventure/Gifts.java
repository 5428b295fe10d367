package dev.parlor.games.match3.adventure;

import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.games.match3.model.Booster;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * The boosters that daily challenges earn. Each is a counter named for its cause, such as {@code
 * gift.hammer.daily.2027-01-04}, so giving it again, or merging two players who both have it, adds nothing.
 */
public final class Gifts {
    public enum Cause {
        DAILY,
        STREAK
    }

    public record Gift(Booster booster, Cause cause, String day) {
        public ProgressChange change() {
            return new ProgressChange.Raise(prefix(booster) + word(cause) + "." + day, 1);
        }
    }

    private static final List<Booster> IN_TURN = List.of(Booster.HAMMER, Booster.EXTRA_MOVES, Booster.SHUFFLE);
    private static final int WEEK = 7;
    private static final int EARLY_DAY = 3;

    private Gifts() {}

    /** For the first daily that is completed on a day, which makes the streak this long. The day is given by name and by number. */
    public static List<Gift> of(String day, long epochDay, int streak) {
        Booster daily = IN_TURN.get(Math.floorMod(epochDay, IN_TURN.size()));
        var gifts = new ArrayList<>(List.of(new Gift(daily, Cause.DAILY, day)));
        forStreak(streak).forEach(booster -> gifts.add(new Gift(booster, Cause.STREAK, day)));
        return gifts;
    }

    /** The third day of each week of a streak adds one booster, and the seventh one of each kind. */
    public static List<Booster> forStreak(int streak) {
        if (streak % WEEK == EARLY_DAY) {
            return List.of(Booster.EXTRA_MOVES);
        }
        return streak > 0 && streak % WEEK == 0 ? IN_TURN : List.of();
    }

    /** Latest first. */
    public static List<Gift> allIn(Progress progress) {
        var gifts = new ArrayList<Gift>();
        for (Booster booster : Booster.values()) {
            for (Cause cause : Cause.values()) {
                String prefix = prefix(booster) + word(cause) + ".";
                progress.counters().keySet().stream()
                        .filter(counter -> counter.startsWith(prefix))
                        .forEach(counter -> gifts.add(new Gift(booster, cause, counter.substring(prefix.length()))));
            }
        }
        gifts.sort(Comparator.comparing(Gift::day).reversed().thenComparing(Gift::cause));
        return gifts;
    }

    public static int earned(Progress progress, Booster booster) {
        String prefix = prefix(booster);
        return (int) progress.counters().keySet().stream()
                .filter(counter -> counter.startsWith(prefix))
                .count();
    }

    private static String prefix(Booster booster) {
        return "gift." + word(booster) + ".";
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
