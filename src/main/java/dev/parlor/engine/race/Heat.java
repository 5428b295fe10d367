package dev.parlor.engine.race;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state of one race.
 *
 * @param deal the board that both get, with its clocks as of {@code dealtAt} and, from the start on, as of the start
 * @param boards by seat; empty until the start
 */
record Heat<S>(
        S deal, long dealtAt, List<Boolean> ready, @Nullable Long startsAt, List<S> boards, boolean isOver) {
    static <S> Heat<S> staged(S deal, long at) {
        return new Heat<>(deal, at, List.of(false, false), null, List.of(), false);
    }

    boolean hasStarted() {
        return !boards.isEmpty();
    }

    Heat<S> readied(int seat) {
        return new Heat<>(deal, dealtAt, replaced(ready, seat, true), startsAt, boards, isOver);
    }

    Heat<S> startingAt(long moment) {
        return new Heat<>(deal, dealtAt, ready, moment, boards, isOver);
    }

    Heat<S> started(S board, long at) {
        return new Heat<>(board, dealtAt, ready, at, List.of(board, board), isOver);
    }

    Heat<S> with(int seat, S board) {
        return with(replaced(boards, seat, board));
    }

    Heat<S> with(List<S> newBoards) {
        return new Heat<>(deal, dealtAt, ready, startsAt, newBoards, isOver);
    }

    Heat<S> ended() {
        return new Heat<>(deal, dealtAt, ready, startsAt, boards, true);
    }

    private static <T> List<T> replaced(List<T> list, int index, T value) {
        var copy = new ArrayList<>(list);
        copy.set(index, value);
        return List.copyOf(copy);
    }
}
