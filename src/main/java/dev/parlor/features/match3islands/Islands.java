package dev.parlor.features.match3islands;

import dev.parlor.games.match3.adventure.Gifts.Gift;
import dev.parlor.games.match3.islands.Rebuilding;
import dev.parlor.games.match3.model.Booster;
import java.util.List;

/**
 * What the map shows beside the game's own overview.
 *
 * @param at the server's epoch millisecond
 * @param piecesAt the stars at which each piece of an island is rebuilt
 * @param festivalStars of all weeks, with those that no island has taken yet
 */
record Islands(
        long at,
        List<Integer> piecesAt,
        List<Rebuilding.Island> islands,
        int festivalStars,
        Festival festival,
        Dailies daily) {
    static final String GAME = "match3";

    /** @param stars the player's best in each trial */
    record Festival(String week, int island, long endsAt, List<Integer> stars) {}

    /**
     * @param open the games whose daily can still be completed today
     * @param days the seven of the streak's present week, which hold today
     * @param gifts those of the last days that had any, latest first
     */
    record Dailies(
            String day, long endsAt, int streak, boolean done, List<String> open, List<Day> days, List<Gift> gifts) {}

    /** What the day earns that makes the streak this long. */
    record Day(int streak, List<Booster> boosters) {}
}
