package dev.parlor.games.marks.tictactoe;

import dev.parlor.games.marks.Marks;
import dev.parlor.games.marks.Threes;
import java.util.List;
import java.util.Optional;

/** The marks on a 3x3 grid, one bit a cell. */
record Grid(int crosses, int noughts) implements Marks<Grid> {
    static final int CELLS = 9;
    static final Grid EMPTY = new Grid(0, 0);

    int of(int seat) {
        return seat == 0 ? crosses : noughts;
    }

    int free() {
        return Threes.ALL & ~(crosses | noughts);
    }

    @Override
    public int cellCount() {
        return CELLS;
    }

    @Override
    public Grid emptied() {
        return EMPTY;
    }

    @Override
    public int turn() {
        return Integer.bitCount(crosses | noughts) % 2;
    }

    @Override
    public char at(int cell) {
        return (crosses & (1 << cell)) != 0 ? 'X' : (noughts & (1 << cell)) != 0 ? 'O' : '.';
    }

    @Override
    public boolean isFull() {
        return free() == 0;
    }

    @Override
    public Grid with(int seat, int cell) {
        return seat == 0 ? new Grid(crosses | (1 << cell), noughts) : new Grid(crosses, noughts | (1 << cell));
    }

    @Override
    public Optional<Integer> winner() {
        return Threes.hasLine(crosses) ? Optional.of(0) : Threes.hasLine(noughts) ? Optional.of(1) : Optional.empty();
    }

    @Override
    public List<List<Integer>> completeLines() {
        return Threes.completeLines(crosses, noughts);
    }

    /** Whether no way of playing on ends in a line: none is open with enough turns left to fill it. */
    boolean isDeadlocked() {
        int free = Integer.bitCount(free());
        int crossTurns = (free + 1 - turn()) / 2;
        for (int line : Threes.LINES) {
            if (canFill(line, crosses, noughts, crossTurns) || canFill(line, noughts, crosses, free - crossTurns)) {
                return false;
            }
        }
        return true;
    }

    private static boolean canFill(int line, int own, int other, int turns) {
        return (other & line) == 0 && Integer.bitCount(line & ~own) <= turns;
    }
}
