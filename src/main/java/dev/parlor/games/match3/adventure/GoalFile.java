package dev.parlor.games.match3.adventure;

import static dev.parlor.games.match3.adventure.Checks.require;

import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Obstacle;
import dev.parlor.games.match3.model.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A goal as a file has it. The board decides the count of those that are about what lies on it. */
public record GoalFile(Goal.Kind kind, Optional<Integer> colour, Optional<Integer> count) {
    static List<Goal> goalsOn(Grid plan, List<GoalFile> aims, int colours) {
        var built = new ArrayList<Goal>();
        for (GoalFile aim : aims) {
            String field = "goals[" + built.size() + "]";
            boolean collects = aim.kind() == Goal.Kind.COLLECT;
            require(aim.colour().isPresent() == collects, field + ".colour belongs in collect goals, and only there");
            int colour = aim.colour().orElse(0);
            require(colour >= 0 && colour < colours, field + ".colour must be 0 to " + (colours - 1));
            boolean counted = collects || aim.kind() == Goal.Kind.SCORE;
            require(
                    aim.count().isPresent() == counted,
                    field + ".count belongs in score and collect goals, and only there");
            int count = aim.countOn(plan);
            require(count > 0, field + (counted ? ".count must be above 0" : ".kind asks for what the board lacks"));
            built.add(new Goal(aim.kind(), aim.colour(), count));
        }
        return List.copyOf(built);
    }

    private int countOn(Grid plan) {
        return switch (kind) {
            case SCORE, COLLECT -> count.orElseThrow();
            case JELLY -> layers(Obstacle.JELLY, plan);
            case ICE -> layers(Obstacle.ICE, plan);
            case CHAINS -> layers(Obstacle.CHAIN, plan);
            case STONES ->
                plan.cellsWhere(cell -> plan.piece(cell) == Piece.STONE).size();
            case GEMS ->
                plan.cellsWhere(cell -> plan.piece(cell) != Piece.NONE && plan.piece(cell) != Piece.STONE)
                        .size();
            case BOSS -> 0;
        };
    }

    private static int layers(Obstacle obstacle, Grid plan) {
        return IntStream.range(0, plan.size())
                .map(cell -> plan.layers(obstacle, cell))
                .sum();
    }
}
