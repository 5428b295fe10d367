package dev.parlor.games.match3.islands;

import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Obstacle;
import dev.parlor.games.match3.model.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A symmetric plan for a trial, whose gems have no colours yet. Each island's festival has its own obstacle, and later trials have more. */
public record Sketch(Grid plan, List<Goal> goals) {
    private static final int SIDE = 8;
    private static final int HALF = SIDE / 2;

    /** Ice and chains stop what falls, so they keep out of these top rows. */
    private static final int FREE_ROWS = 3;

    private static final List<Obstacle> OBSTACLES = List.of(Obstacle.JELLY, Obstacle.ICE, Obstacle.CHAIN);

    public static Sketch of(int island, int trial, RandomGenerator random) {
        var plan = new Grid(SIDE, SIDE);
        IntStream.range(0, plan.size()).forEach(cell -> plan.put(cell, Piece.gem(Piece.NO_COLOUR)));
        for (int row : List.of(0, SIDE - 1)) {
            if (random.nextBoolean()) {
                withMirror(row * SIDE).forEach(plan::makeHole);
            }
        }
        var goals = new ArrayList<Goal>();
        goals.add(
                island <= OBSTACLES.size()
                        ? spread(OBSTACLES.get(island - 1), plan, trial, random)
                        : hangStones(plan, trial, random));
        if (trial % 2 == 0 || trial == Festivals.TRIALS) {
            goals.add(new Goal(Goal.Kind.COLLECT, Optional.of(random.nextInt(Trial.COLOURS)), 20 + 4 * trial));
        }
        return new Sketch(plan, List.copyOf(goals));
    }

    /** Covers the cells nearest to a ring round a random point, which makes blots, bands and arches. */
    private static Goal spread(Obstacle obstacle, Grid plan, int trial, RandomGenerator random) {
        boolean isJelly = obstacle == Obstacle.JELLY;
        double middleRow = FREE_ROWS + random.nextDouble(3);
        double middleCol = 1.5 + random.nextDouble(2);
        double radius = random.nextDouble(2.5);
        List<Integer> nearest = plan
                .cellsWhere(
                        cell -> cell % SIDE < HALF && cell >= (isJelly ? 1 : FREE_ROWS) * SIDE && !plan.isHole(cell))
                .stream()
                .sorted(Comparator.comparingDouble(cell -> {
                    int row = cell / SIDE;
                    return Math.abs(Math.hypot(row - middleRow, cell % SIDE - middleCol) - radius);
                }))
                .limit(trial + (isJelly ? 7 : obstacle == Obstacle.ICE ? 6 : 4))
                .toList();
        int thick = isJelly ? 2 * (trial - 1) : obstacle == Obstacle.ICE ? 3 : trial - 3;
        int count = 0;
        for (int place = 0; place < nearest.size(); place++) {
            int layers = place < thick ? 2 : 1;
            for (int cell : withMirror(nearest.get(place))) {
                plan.setLayers(obstacle, cell, layers);
                if (obstacle == Obstacle.ICE) {
                    plan.put(cell, Piece.NONE);
                }
                count += layers;
            }
        }
        return new Goal(Goal.Kind.clearing(obstacle), Optional.empty(), count);
    }

    private static Goal hangStones(Grid plan, int trial, RandomGenerator random) {
        int pairs = trial < 3 ? 1 : 2;
        int first = random.nextInt(2);
        for (int pair = 0; pair < pairs; pair++) {
            int col = HALF - 1 - (first + pair) % 2;
            int row = trial < Festivals.TRIALS ? 1 + random.nextInt(2) : random.nextInt(2);
            withMirror(row * SIDE + col).forEach(cell -> plan.put(cell, Piece.STONE));
        }
        return new Goal(Goal.Kind.STONES, Optional.empty(), 2 * pairs);
    }

    private static List<Integer> withMirror(int cell) {
        return List.of(cell, cell - cell % SIDE + SIDE - 1 - cell % SIDE);
    }
}
