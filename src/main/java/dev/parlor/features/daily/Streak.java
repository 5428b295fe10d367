package dev.parlor.features.daily;

import java.time.LocalDate;
import java.util.List;

/** Days in a row with a completed challenge. The current one lasts until a whole day has passed without. */
record Streak(int current, int best) {
    /** The days are distinct, and oldest first. */
    static Streak of(List<LocalDate> days, LocalDate today) {
        int length = 0;
        int best = 0;
        LocalDate last = LocalDate.EPOCH;
        for (LocalDate day : days) {
            length = day.equals(last.plusDays(1)) ? length + 1 : 1;
            best = Math.max(best, length);
            last = day;
        }
        return new Streak(last.isBefore(today.minusDays(1)) ? 0 : length, best);
    }
}
