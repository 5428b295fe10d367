package dev.parlor.games.match3.rules;

import dev.parlor.engine.chance.Seed;
import java.util.random.RandomGenerator;

/**
 * All chance in a run. Gem n of column c depends on the seed, c and n alone, so two runs with one seed get the same
 * gems however they are played. Columns take the seed's streams from 0 up, and everything else those below.
 */
public final class Supply {
    private static final long DEAL_STREAM = -1;

    private final Seed seed;
    private final int colours;
    private final int[] given;

    Supply(Seed seed, int colours, int[] given) {
        this.seed = seed;
        this.colours = colours;
        this.given = given;
    }

    public static RandomGenerator forDeal(Seed seed) {
        return seed.stream(DEAL_STREAM);
    }

    /** For the shuffles and the finale of the step that follows so many rests. */
    static RandomGenerator forStep(Seed seed, int rests) {
        return seed.stream(DEAL_STREAM - 1 - rests);
    }

    int nextColour(int col) {
        return seed.below(colours, col, given[col]++);
    }
}
