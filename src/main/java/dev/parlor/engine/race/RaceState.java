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
record RaceState<S>(
        S deal, long dealtAt, List<Boolean> ready, @Nullable Long startsAt, List<S> boards, boolean isOver) {
    static <S> RaceState<S> staged(S deal, long at) {
        return new RaceState<>(deal, at, List.of(false, false), null, List.of(), false);
    }

    boolean hasStarted() {
        return !boards.isEmpty();
    }

    RaceState<S> readied(int seat) {
        return new RaceState<>(deal, dealtAt, replaced(ready, seat, true), startsAt, boards, isOver);
    }

    RaceState<S> startingAt(long moment) {
        return new RaceState<>(deal, dealtAt, ready, moment, boards, isOver);
    }

    RaceState<S> started(S board, long at) {
        return new RaceState<>(board, dealtAt, ready, at, List.of(board, board), isOver);
    }

    RaceState<S> with(int seat, S board) {
        return with(replaced(boards, seat, board));
    }

    RaceState<S> with(List<S> newBoards) {
        return new RaceState<>(deal, dealtAt, ready, startsAt, newBoards, isOver);
    }

    RaceState<S> ended() {
        return new RaceState<>(deal, dealtAt, ready, startsAt, boards, true);
    }

    private static <T> List<T> replaced(List<T> list, int index, T value) {
        var copy = new ArrayList<>(list);
        copy.set(index, value);
        return List.copyOf(copy);
    }
}
