package dev.parlor.games.marks.vanishing;

import dev.parlor.games.marks.Marks;
import dev.parlor.games.marks.Threes;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The moves of a game, of which the last six stand.
 *
 * @param positions the {@link Layout} before the first move, and after each
 */
record Trail(List<Integer> positions) implements Marks<Trail> {
    static final Trail EMPTY = new Trail(List.of(Layout.EMPTY));
    /** A game that lasts this long is a draw too. */
    static final int MOST_MOVES = 200;

    private static final int REPETITIONS = 3;

    int position() {
        return positions.get(positions.size() - 1);
    }

    int movesLeft() {
        return MOST_MOVES + 1 - positions.size();
    }

    /** The mark that the next move takes away, if it takes one. */
    Optional<Integer> fading() {
        return Optional.of(Layout.cellOf(position(), Layout.MARKS - 1)).filter(cell -> cell >= 0);
    }

    /** The positions that draw the game if they come once more. */
    Set<Integer> drawing() {
        return positions.stream()
                .filter(position -> Collections.frequency(positions, position) == REPETITIONS - 1)
                .collect(Collectors.toSet());
    }

    @Override
    public int cellCount() {
        return Layout.CELLS;
    }

    @Override
    public int turn() {
        return Layout.turn(position());
    }

    @Override
    public char at(int cell) {
        return (cellsOf(0) & (1 << cell)) != 0 ? 'X' : (cellsOf(1) & (1 << cell)) != 0 ? 'O' : '.';
    }

    @Override
    public Trail with(int seat, int cell) {
        return new Trail(Stream.concat(positions.stream(), Stream.of(Layout.after(position(), cell)))
                .toList());
    }

    @Override
    public Optional<Integer> winner() {
        return Optional.of(1 - turn()).filter(unused -> Layout.isLost(position()));
    }

    @Override
    public boolean isFull() {
        return movesLeft() == 0 || Collections.frequency(positions, position()) == REPETITIONS;
    }

    @Override
    public List<List<Integer>> completeLines() {
        return Threes.completeLines(cellsOf(0), cellsOf(1));
    }

    @Override
    public Trail emptied() {
        return EMPTY;
    }

    private int cellsOf(int seat) {
        return Layout.cellsOf(position(), seat == turn() ? 1 : 0);
    }
}
