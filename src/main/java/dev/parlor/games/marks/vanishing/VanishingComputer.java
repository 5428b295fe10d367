package dev.parlor.games.marks.vanishing;

import dev.parlor.games.marks.SolvedComputer;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Easy sees only its own next line, medium two moves ahead, and hard is perfect. */
final class VanishingComputer extends SolvedComputer<Trail> {
    private static final List<Integer> HOUSE_RATINGS = List.of(1060, 1090, 1280, 1500, 1870, 2190);
    private static final List<Integer> HOUSE_SIGHTS = List.of(2, 2, 3, 6, 8, 12);
    private static final double BALANCED = 0.5;

    /** Most games repeat nothing, and so share one. */
    private volatile @Nullable Solution latest;

    VanishingComputer() {
        super(HOUSE_RATINGS, HOUSE_SIGHTS);
    }

    @Override
    protected int forecast(Trail trail, int cell) {
        Set<Integer> drawing = trail.drawing();
        Solution solution = latest;
        if (solution == null || !solution.drawing.equals(drawing)) {
            solution = new Solution(drawing);
            latest = solution;
        }
        int plies = solution.forecast(Layout.after(trail.position(), cell));
        return Math.abs(plies) <= trail.movesLeft() ? plies : 0;
    }

    @Override
    protected int pick(Trail trail, Level level, RandomGenerator random, BooleanSupplier timeIsUp) {
        int sight = switch (level) {
            case EASY -> 1;
            case MEDIUM -> 4;
            case HARD, EXPERT -> Trail.MOST_MOVES;
        };
        return pickWithin(sight, trail, BALANCED, random);
    }
}
