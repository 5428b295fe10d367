package dev.parlor.engine.daily;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.chance.Seed;
import java.util.Map;

/**
 * How a game sets its daily challenge.
 *
 * @param <D> a day's deal, which is stored as JSON and so must stay readable, as an event must
 */
public interface DailyDealer<D extends Record> {
    Class<D> dealType();

    /** A deal that can be won. It may take seconds. Every room of the deal gets this seed. */
    D draw(Seed seed);

    /** The game's own opening events. */
    Decision open(D deal, boolean isPractice, Context context);

    /** Whether every run that is played out ranks by its outcome's score, though the game itself would rank no loss. */
    default boolean ranksLosses() {
        return false;
    }

    /** The {@link Leaderboard#par} of each day's board. */
    long par();

    /** Options that a client may send, but with these values only. */
    default Map<String, Integer> fixedOptions() {
        return Map.of();
    }
}
