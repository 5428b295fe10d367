package dev.parlor.games.match3.islands;

import dev.parlor.engine.progress.Progress;
import dev.parlor.games.match3.adventure.BossLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How far the islands are rebuilt. It follows from stars alone, so nothing is stored, and no piece is ever lost. */
public final class Rebuilding {
    public static final int ISLANDS = 4;

    /** The stars at which each piece of an island stands again. Its levels and its boss hold 33. */
    public static final List<Integer> PIECES_AT = List.of(1, 5, 10, 15, 21, 27);

    private static final int LEVELS_AN_ISLAND = 10;
    private static final int WHOLE = PIECES_AT.get(PIECES_AT.size() - 1);

    /**
     * How far one island is rebuilt.
     *
     * @param stars its own, and the festivals' that went to it
     * @param hasKeepsake its festival has been won to the end, in any week
     */
    public record Island(int stars, int festivalStars, int pieces, boolean hasKeepsake) {}

    private Rebuilding() {}

    /** Festival stars go to the first island that the player has reached and that still needs them. The rest wait. */
    public static List<Island> of(Progress progress) {
        int spare = Festivals.allStars(progress);
        var islands = new ArrayList<Island>();
        for (int island = 1; island <= ISLANDS; island++) {
            int own = ownStars(progress, island);
            int given = isReached(progress, island) ? Math.min(spare, Math.max(0, WHOLE - own)) : 0;
            spare -= given;
            int stars = own + given;
            int pieces = (int) PIECES_AT.stream().filter(at -> at <= stars).count();
            islands.add(new Island(stars, given, pieces, Festivals.hasKeepsake(progress, island)));
        }
        return List.copyOf(islands);
    }

    private static boolean isReached(Progress progress, int island) {
        return island == 1 || progress.get(Progress.starsCounter((island - 1) * LEVELS_AN_ISLAND)) > 0;
    }

    private static int ownStars(Progress progress, int island) {
        long ofLevels = IntStream.rangeClosed((island - 1) * LEVELS_AN_ISLAND + 1, island * LEVELS_AN_ISLAND)
                .mapToLong(level -> progress.get(Progress.starsCounter(level)))
                .sum();
        return (int) (ofLevels + progress.get(BossLevel.starsCounter(island)));
    }
}
