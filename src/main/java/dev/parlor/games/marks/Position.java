package dev.parlor.games.marks;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state of a game of marks.
 *
 * @param moves the marked cells, oldest first
 */
public record Position<M extends Marks<M>>(M marks, List<Integer> moves, List<List<Integer>> lines, boolean over) {
    public @Nullable Integer turn() {
        return over ? null : marks.turn();
    }

    public @Nullable Integer lastCell() {
        return moves.isEmpty() ? null : moves.get(moves.size() - 1);
    }
}
