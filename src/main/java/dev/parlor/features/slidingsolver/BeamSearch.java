package dev.parlor.features.slidingsolver;

import dev.parlor.games.sliding.Tiles;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Tries every move from the boards with the least {@link Disorder}, and keeps the best of those, until that stops helping. */
final class BeamSearch {
    /** The cells of all boards in the beam together, so that a small board gets a wide beam. */
    private static final int BEAM_CELLS = 50_000;

    /** A board is better than an earlier one if it has lost more disorder than this for each further move. */
    private static final int DISORDER_A_MOVE_MUST_REMOVE = 1;

    /** A knot in a narrow board takes dozens of moves to untie, none of which looks like progress. */
    private static final int MOVES_TRIED_PAST_THE_BEST = 80;

    private static final int SEEN_SLOTS = 1 << 17;

    private final Tiles start;
    private final Disorder disorder;
    private final int[][] neighbours;
    private final int width;
    private final long[][] hashOfTileInCell;

    /** Hashes of boards already kept. A newer one may take an older one's slot, which only costs some repeated work. */
    private final long[] seen = new long[SEEN_SLOTS];

    private record Trail(int cell, @Nullable Trail before) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and a list would be several times slower.
    private record Node(
            byte[] board,
            int blank,
            int disorder,
            long hash,
            @Nullable Trail trail) {}

    BeamSearch(Tiles start, Area area) {
        this.start = start;
        disorder = new Disorder(start);
        neighbours = area.neighbours();
        width = BEAM_CELLS / start.cells();
        var fixedRandom = new SplittableRandom(0);
        hashOfTileInCell = new long[start.cells()][];
        Arrays.setAll(hashOfTileInCell, tile -> fixedRandom.longs(start.cells()).toArray());
    }

    /** The cells to slide to the solved board if it is found, and else to the board that was best worth its moves. */
    List<Integer> run() {
        var board = new byte[start.cells()];
        for (int cell = 0; cell < board.length; cell++) {
            board[cell] = (byte) start.at(cell);
        }
        Node best = new Node(board, start.blank(), disorder.of(board), hashOfTileInCell[Tiles.BLANK][0], null);
        int bestDepth = 0;
        List<Node> beam = List.of(best);
        for (int depth = 1; best.disorder() > 0 && depth - bestDepth <= MOVES_TRIED_PAST_THE_BEST; depth++) {
            Interruption.check();
            beam = advance(beam);
            if (beam.isEmpty()) {
                break;
            }
            Node tidiest = beam.get(0);
            if (tidiest.disorder() == 0
                    || best.disorder() - tidiest.disorder() > (depth - bestDepth) * DISORDER_A_MOVE_MUST_REMOVE) {
                best = tidiest;
                bestDepth = depth;
            }
        }
        var cells = new ArrayDeque<Integer>();
        for (Trail trail = best.trail(); trail != null; trail = trail.before()) {
            cells.addFirst(trail.cell());
        }
        return List.copyOf(cells);
    }

    /** The next beam, tidiest first. */
    private List<Node> advance(List<Node> beam) {
        int cells = start.cells();
        // A move is one number, its disorder in the high half, so that only the moves that are kept copy a board.
        var moves = new long[4 * beam.size()];
        int count = 0;
        for (int index = 0; index < beam.size(); index++) {
            Node node = beam.get(index);
            for (int cell : neighbours[node.blank()]) {
                if (seen[slot(hashAfter(node, cell))] != hashAfter(node, cell)) {
                    long after = node.disorder() + (long) disorder.change(node.board(), cell, node.blank());
                    moves[count++] = (after << Integer.SIZE) | ((long) index * cells + cell);
                }
            }
        }
        Arrays.sort(moves, 0, count);
        var next = new ArrayList<Node>(width);
        for (int rank = 0; rank < count && next.size() < width; rank++) {
            Node node = beam.get((int) moves[rank] / cells);
            int cell = (int) moves[rank] % cells;
            long hash = hashAfter(node, cell);
            if (seen[slot(hash)] != hash) {
                seen[slot(hash)] = hash;
                byte[] board = node.board().clone();
                board[node.blank()] = board[cell];
                board[cell] = Tiles.BLANK;
                next.add(new Node(
                        board, cell, (int) (moves[rank] >>> Integer.SIZE), hash, new Trail(cell, node.trail())));
            }
        }
        return next;
    }

    private long hashAfter(Node node, int cell) {
        long[] hashInCell = hashOfTileInCell[node.board()[cell]];
        return node.hash() ^ hashInCell[cell] ^ hashInCell[node.blank()];
    }

    private static int slot(long hash) {
        return (int) hash & (SEEN_SLOTS - 1);
    }
}
