package dev.parlor.games.marks.gomoku;

import dev.parlor.games.marks.Marks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The 15x15 board. Black is X. Each of the complete lines is a whole winning run, from end to end. Seat 0 is Black, unless Swap2 says otherwise. */
record Stones(String cells, int count, List<List<Integer>> completeLines, boolean exactlyFive, Optional<Swap2> swap2)
        implements Marks<Stones> {
    static final int SIDE = 15;
    static final int CELLS = SIDE * SIDE;
    static final Stones EMPTY = new Stones(".".repeat(CELLS), 0, List.of(), false, Optional.empty());

    private static final int WINNING_RUN = 5;
    /** As rows down and columns across. */
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    @Override
    public int cellCount() {
        return CELLS;
    }

    @Override
    public int turn() {
        return swap2.map(opening -> opening.turn(count)).orElse(count % 2);
    }

    @Override
    public Stones emptied() {
        return EMPTY.on(exactlyFive, swap2);
    }

    @Override
    public int fixedMoves() {
        return swap2.map(Swap2::stones).orElse(0);
    }

    Stones on(boolean exactly, Optional<Swap2> opening) {
        return new Stones(cells, count, completeLines, exactly, opening);
    }

    boolean mayChoose() {
        return swap2.filter(opening -> opening.mayChoose(count)).isPresent();
    }

    @Override
    public char at(int cell) {
        return cells.charAt(cell);
    }

    @Override
    public Stones with(int seat, int cell) {
        char mark = "XO".charAt(swap2.isPresent() ? count % 2 : seat);
        List<List<Integer>> lines = new ArrayList<>(completeLines);
        for (int[] direction : DIRECTIONS) {
            int before = runFrom(cell, -direction[0], -direction[1], mark);
            int after = runFrom(cell, direction[0], direction[1], mark);
            int run = before + 1 + after;
            if (exactlyFive ? run == WINNING_RUN : run >= WINNING_RUN) {
                int stride = direction[0] * SIDE + direction[1];
                lines.add(IntStream.rangeClosed(-before, after)
                        .mapToObj(step -> cell + step * stride)
                        .toList());
            }
        }
        return new Stones(
                cells.substring(0, cell) + mark + cells.substring(cell + 1),
                count + 1,
                List.copyOf(lines),
                exactlyFive,
                swap2);
    }

    @Override
    public Optional<Integer> winner() {
        return completeLines.stream()
                .findFirst()
                .map(line -> ("XO".indexOf(at(line.get(0)))
                                + swap2.flatMap(Swap2::blackSeat).orElse(0))
                        % 2);
    }

    @Override
    public boolean isFull() {
        return count == CELLS;
    }

    /** How many of this mark follow the cell without a gap. */
    private int runFrom(int cell, int down, int across, char mark) {
        for (int run = 0; ; run++) {
            int row = cell / SIDE + (run + 1) * down;
            int col = cell % SIDE + (run + 1) * across;
            if (row < 0 || row >= SIDE || col < 0 || col >= SIDE || at(row * SIDE + col) != mark) {
                return run;
            }
        }
    }
}
