package dev.parlor.features.daily;

import java.time.LocalDate;

/** Hears of each first attempt that is played to its end. */
public interface DailyListener {
    /**
     * Runs in the transaction that marks the attempt as completed, and so once for each game of the day.
     *
     * @param streak the days in a row that end with this one
     */
    void completed(String playerId, LocalDate day, int streak);
}
