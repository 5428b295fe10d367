package dev.parlor.games.match3.adventure;

import dev.parlor.engine.LevelFiles;
import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Stage;
import java.util.HashSet;
import java.util.List;

/**
 * A checked level.
 *
 * @param plan the board, on which gems left to chance have no colour yet
 */
public record Level(Stage stage, int colours, int moves, List<Goal> goals, List<Integer> starScores, Grid plan) {
    static final int LEVELS_AN_ISLAND = 10;

    static int islandOf(int number) {
        return (number - 1) / LEVELS_AN_ISLAND + 1;
    }

    /** All the levels of a game, whose numbers must follow the order of their files. */
    public static List<Level> readAll(LevelFiles files, String game) {
        var ids = new HashSet<String>();
        return List.copyOf(files.read(game, LevelFile.class, file -> {
            if (file.number() != ids.size() + 1) {
                throw new IllegalArgumentException("number must be " + (ids.size() + 1) + ", the file's place by name");
            }
            if (!ids.add(file.id())) {
                throw new IllegalArgumentException("id is that of an earlier level");
            }
            return file.toLevel();
        }));
    }

    @Override
    public Grid plan() {
        return plan.copy();
    }
}
