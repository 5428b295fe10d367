package dev.parlor.games.match3.islands;

import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Layout;
import dev.parlor.games.match3.model.Move;
import java.util.List;

/**
 * One board of a festival, as it is stored.
 *
 * @param proof swaps that win it with three stars, under the seed that it was drawn with. No client gets them
 */
public record Trial(Layout board, int moves, List<Goal> goals, List<Integer> starScores, List<Move> proof) {
    public static final int COLOURS = 5;
}
