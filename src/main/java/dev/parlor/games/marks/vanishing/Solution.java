package dev.parlor.games.marks.vanishing;

import dev.parlor.games.marks.Threes;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The game solved from its ends backwards, with some positions counted as draws. A quickest win repeats no position, so no other history matters. */
final class Solution {
    /** Every position that a game can reach, and for each the indexes of those that follow it. It is made for the first game. */
    private static final class Graph {
        static final int[] POSITIONS;
        static final int[][] FOLLOWERS;

        static {
            var reached = new BitSet(Layout.BOUND);
            var waiting = new ArrayDeque<>(List.of(Layout.EMPTY));
            while (!waiting.isEmpty()) {
                int position = waiting.pop();
                if (!reached.get(position)) {
                    reached.set(position);
                    followersOf(position).forEach(waiting::push);
                }
            }
            POSITIONS = reached.stream().toArray();
            FOLLOWERS = Arrays.stream(POSITIONS)
                    .mapToObj(position ->
                            followersOf(position).map(Graph::indexOf).toArray())
                    .toArray(int[][]::new);
        }

        static int indexOf(int position) {
            return Arrays.binarySearch(POSITIONS, position);
        }

        private static IntStream followersOf(int position) {
            int free = Layout.isLost(position) ? 0 : Layout.freeCells(position);
            return IntStream.range(0, Integer.bitCount(free)).map(n -> Layout.after(position, Threes.nth(free, n)));
        }

        private Graph() {}
    }

    private static final byte OPEN = 0;
    private static final byte DRAWN = -1;

    final Set<Integer> drawing;
    /** The plies to the end with best play, counting the move that led there. So an odd number is a win for that move. */
    private final byte[] plies = new byte[Graph.POSITIONS.length];

    Solution(Set<Integer> drawing) {
        this.drawing = drawing;
        drawing.forEach(position -> plies[Graph.indexOf(position)] = DRAWN);
        boolean found = true;
        for (byte distance = 1; found; distance++) {
            found = false;
            for (int index = 0; index < plies.length; index++) {
                if (plies[index] == OPEN && endsIn(Graph.FOLLOWERS[index], distance)) {
                    plies[index] = distance;
                    found = true;
                }
            }
        }
    }

    /** The plies from the move that leads to the position: above 0 to its win, below to its loss, and 0 for a draw. */
    int forecast(int position) {
        int distance = Math.max(0, plies[Graph.indexOf(position)]);
        return distance % 2 == 1 ? distance : -distance;
    }

    /** A move loses if one answer wins, and wins if every answer loses. All that is nearer the end is known. */
    private boolean endsIn(int[] answers, int distance) {
        boolean loses = distance % 2 == 0;
        for (int answer : answers) {
            boolean isKnown = plies[answer] > 0 && plies[answer] % 2 != distance % 2;
            if (isKnown == loses) {
                return loses;
            }
        }
        return !loses;
    }
}
