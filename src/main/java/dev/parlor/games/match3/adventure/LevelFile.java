package dev.parlor.games.match3.adventure;

import static dev.parlor.games.match3.adventure.Checks.require;

import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Lesson;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Stage;
import dev.parlor.games.match3.rules.Swaps;
import java.util.List;
import java.util.Optional;

/** A level as its file has it. */
public record LevelFile(
        int number,
        String id,
        Optional<Lesson> teaches,
        Optional<Move> lessonSwap,
        int colours,
        int moves,
        List<GoalFile> goals,
        List<Integer> starScores,
        List<String> board) {

    /** The level, or an {@link IllegalArgumentException} that names the field at fault. */
    public Level toLevel() {
        Checks.id(id);
        Checks.colours(colours);
        Checks.moves(moves);
        Checks.starScores(starScores);
        Grid plan = Drawing.read(board);
        Checks.dealable(plan, colours);
        require(
                lessonSwap
                        .flatMap(swap -> Swaps.objection(plan, swap.from(), swap.to()))
                        .isEmpty(),
                "lessonSwap must be legal whatever the deal");
        require(!goals.isEmpty(), "goals must not be empty");
        require(goals.stream().noneMatch(goal -> goal.kind() == Goal.Kind.GEMS), "goals of gems belong in riddles");
        var stage = new Stage(number, Level.islandOf(number), id, teaches, lessonSwap);
        return new Level(stage, colours, moves, GoalFile.goalsOn(plan, goals, colours), starScores, plan);
    }
}
