package dev.parlor.games.marks;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state of a game of marks.
 *
 * @param moves the marked cells, oldest first
 */
public record Position<M extends Marks<M>>(M marks, List<Integer> moves, List<List<Integer>> lines, boolean over) {
    public static <M extends Marks<M>> Position<M> after(M empty, List<Integer> moves) {
        M marks = empty;
        for (int cell : moves) {
            marks = marks.with(marks.turn(), cell);
        }
        return new Position<>(marks, List.copyOf(moves), List.of(), false);
    }

    public Position<M> with(M other) {
        return new Position<>(other, moves, lines, over);
    }

    public @Nullable Integer turn() {
        return over ? null : marks.turn();
    }

    public @Nullable Integer lastCell() {
        return moves.isEmpty() ? null : moves.get(moves.size() - 1);
    }
}
