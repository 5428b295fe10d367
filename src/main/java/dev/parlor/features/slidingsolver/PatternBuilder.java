package dev.parlor.features.slidingsolver;

import static dev.parlor.features.slidingsolver.Partition.CELL_BITS;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Counts, for each placement of a pattern, the fewest moves of its own tiles that bring them home: a breadth-first
 * search back from the goal. Other tiles move for free, so a state is a placement and the region that the blank is
 * shut in. Sets of cells are bit masks.
 */
final class PatternBuilder {
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;

    private final int side;
    private final int board;
    private final int leftColumn;
    private final int rightColumn;
    private final List<Integer> pattern;
    private final byte[] moves;
    private final char[] blanksSeen;
    private IntStream.Builder nextLevel = IntStream.builder();

    private PatternBuilder(int side, List<Integer> pattern) {
        this.side = side;
        this.pattern = pattern;
        board = (1 << (side * side)) - 1;
        leftColumn = IntStream.range(0, side).map(row -> 1 << (row * side)).sum();
        rightColumn = leftColumn << (side - 1);
        moves = new byte[Partition.placements(pattern)];
        blanksSeen = new char[moves.length];
    }

    static byte[] build(int side, List<Integer> pattern) {
        return new PatternBuilder(side, pattern).search();
    }

    private byte[] search() {
        int goal = 0;
        for (int slot = 0; slot < pattern.size(); slot++) {
            goal |= (pattern.get(slot) - 1) << (slot * CELL_BITS);
        }
        reach(goal, side * side - 1, 0);
        for (int depth = 1; ; depth++) {
            int[] level = nextLevel.build().toArray();
            if (level.length == 0) {
                return moves;
            }
            nextLevel = IntStream.builder();
            for (int state : level) {
                Interruption.check();
                expand(state >>> CELL_BITS, state & CELL_MASK, depth);
            }
        }
    }

    private void expand(int placement, int blank, int depth) {
        int region = region(placement, blank);
        for (int shift = 0; shift < pattern.size() * CELL_BITS; shift += CELL_BITS) {
            int from = (placement >>> shift) & CELL_MASK;
            for (int targets = around(1 << from) & region; targets != 0; targets &= targets - 1) {
                int to = Integer.numberOfTrailingZeros(targets);
                reach(placement ^ ((from ^ to) << shift), from, depth);
            }
        }
    }

    private void reach(int placement, int blank, int depth) {
        int seen = blanksSeen[placement];
        if ((seen & (1 << blank)) == 0) {
            if (seen == 0) {
                moves[placement] = (byte) depth;
            }
            blanksSeen[placement] = (char) (seen | region(placement, blank));
            nextLevel.add((placement << CELL_BITS) | blank);
        }
    }

    private int region(int placement, int blank) {
        int free = board;
        for (int shift = 0; shift < pattern.size() * CELL_BITS; shift += CELL_BITS) {
            free &= ~(1 << ((placement >>> shift) & CELL_MASK));
        }
        int region = 0;
        for (int grown = 1 << blank; grown != region; grown |= around(grown) & free) {
            region = grown;
        }
        return region;
    }

    private int around(int cells) {
        return (cells << side) | (cells >>> side) | ((cells & ~rightColumn) << 1) | ((cells & ~leftColumn) >>> 1);
    }
}
