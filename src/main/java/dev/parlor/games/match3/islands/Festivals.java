package dev.parlor.games.match3.islands;

import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.engine.progress.ProgressChange.Raise;
import dev.parlor.games.match3.model.Stage;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What a player has won in the weekly festivals. A week is named by its Monday, as in {@code 2027-01-04}. */
public final class Festivals {
    public static final int TRIALS = 5;

    private static final String STARS = "week.";

    private Festivals() {}

    /** The best of each trial, in order. */
    public static List<Integer> starsOf(Progress progress, String week) {
        return IntStream.rangeClosed(1, TRIALS)
                .mapToObj(trial -> (int) progress.get(starsCounter(week, trial)))
                .toList();
    }

    public static boolean isOpen(Progress progress, String week, int trial) {
        return trial == 1 || progress.get(starsCounter(week, trial - 1)) > 0;
    }

    /** A trial's stage has the week as its id, and the festival's island as its chapter. */
    public static List<ProgressChange> won(Stage trial, int stars) {
        var best = new Raise(starsCounter(trial.id(), trial.number()), stars);
        return trial.number() == TRIALS ? List.of(best, new Raise(keepsakeCounter(trial.chapter()), 1)) : List.of(best);
    }

    public static int allStars(Progress progress) {
        return (int) progress.counters().entrySet().stream()
                .filter(counter -> counter.getKey().startsWith(STARS))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }

    static boolean hasKeepsake(Progress progress, int island) {
        return progress.get(keepsakeCounter(island)) > 0;
    }

    private static String starsCounter(String week, int trial) {
        return STARS + week + "." + trial;
    }

    private static String keepsakeCounter(int island) {
        return "keepsake." + island;
    }
}
