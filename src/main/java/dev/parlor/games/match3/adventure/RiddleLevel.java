package dev.parlor.games.match3.adventure;

import static dev.parlor.games.match3.adventure.Checks.require;

import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Riddle;
import dev.parlor.games.match3.rules.Swaps;
import java.util.List;

/** A riddle, as its file has it. */
public record RiddleLevel(
        int number,
        String id,
        int opensAfterLevel,
        int moves,
        List<GoalFile> goals,
        Move firstSwap,
        List<String> board) {

    public static String solvedCounter(int number) {
        return "riddle." + number;
    }

    RiddleLevel checked(int place, int levels) {
        require(number == place, "number must be " + place + ", the file's place by name");
        Checks.id(id);
        require(opensAfterLevel >= 1 && opensAfterLevel <= levels, "opensAfterLevel must be 1 to " + levels);
        Checks.moves(moves);
        Grid grid = grid();
        require(
                grid.cellsWhere(cell -> Piece.takesColour(grid.piece(cell)) && grid.colour(cell) == Piece.NO_COLOUR)
                        .isEmpty(),
                "board leaves a gem to chance");
        require(
                grid.cellsWhere(cell -> grid.isMovable(cell) && hangsOverGap(grid, cell))
                        .isEmpty(),
                "board has a piece over an empty cell");
        Checks.atRest(grid);
        require(!goalsToMeet().isEmpty(), "goals must not be empty");
        require(Swaps.objection(grid, firstSwap.from(), firstSwap.to()).isEmpty(), "firstSwap must be legal");
        return this;
    }

    private static boolean hangsOverGap(Grid grid, int cell) {
        int below = cell + grid.cols();
        return grid.contains(below) && (grid.isHole(below) ? hangsOverGap(grid, below) : grid.isEmpty(below));
    }

    public Riddle riddle() {
        return new Riddle(number, Level.islandOf(opensAfterLevel), id, firstSwap);
    }

    public List<Goal> goalsToMeet() {
        return GoalFile.goalsOn(grid(), goals, Checks.MAX_COLOURS);
    }

    public Grid grid() {
        return Drawing.read(board);
    }
}
