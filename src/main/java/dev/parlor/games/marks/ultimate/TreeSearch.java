package dev.parlor.games.marks.ultimate;

import dev.parlor.games.marks.Assessment;
import dev.parlor.games.marks.Effort;
import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Monte Carlo tree search by upper confidence bounds. Wins and losses that it proves go up the tree as certainties. */
final class TreeSearch {
    private static final double EXPLORATION = 0.7;
    /** A node gets children only when it proves of interest, which keeps the tree to a few megabytes. */
    private static final int VISITS_BEFORE_GROWING = 4;

    private static final Node[] NO_CHILDREN = {};

    private enum Proof {
        LOST,
        UNKNOWN,
        WON
    }

    /** A move, with figures for the side that made it. */
    private static final class Node {
        private final int move;
        private Node[] children = NO_CHILDREN;
        private Proof proof = Proof.UNKNOWN;
        private int visits;
        private float points;

        Node(int move) {
            this.move = move;
        }
    }

    private final Bitboards start;
    private final Bitboards position = new Bitboards();
    private final RandomGenerator random;

    TreeSearch(Bitboards start, RandomGenerator seeds) {
        this.start = start;
        // Playouts draw millions of numbers, and the caller's generator may be a slow one.
        this.random = new SplittableRandom(seeds.nextLong());
    }

    int bestOf(int[] moves, Effort effort) {
        return moves.length == 1 ? moves[0] : assess(moves, effort).best();
    }

    /** As if there were no other moves. None of them may win at once, and its best is a move, not a cell. */
    Assessment assess(int[] moves, Effort effort) {
        var root = new Node(-1);
        root.children = shuffled(moves);
        while (root.proof == Proof.UNKNOWN && effort.step()) {
            position.setTo(start);
            visit(root);
        }
        Comparator<Node> merit = Comparator.<Node, Proof>comparing(node -> node.proof)
                .thenComparingDouble(node -> node.visits + node.points);
        Node best = Arrays.stream(root.children).max(merit).orElseThrow();
        return switch (best.proof) {
            case WON -> Assessment.won(best.move);
            case LOST -> Assessment.lost(best.move);
            case UNKNOWN -> Assessment.guessed((2 * best.points + 1) / (best.visits + 1) - 1, best.move);
        };
    }

    /** Plays one game on from the node, whose move has been made, and returns its mover's points. */
    private float visit(Node node) {
        if (node.visits == 0 && position.canWinNow()) {
            node.proof = Proof.LOST;
        }
        if (node.children.length == 0 && node.visits >= VISITS_BEFORE_GROWING) {
            node.children = shuffled(position.moves());
        }
        float points = node.children.length == 0 ? playOut() : descend(node);
        node.visits++;
        node.points += points;
        return points;
    }

    private float descend(Node node) {
        Node child = mostPromising(node);
        if (child.proof == Proof.LOST) {
            node.proof = Proof.WON;
            return 1;
        }
        position.play(child.move);
        float points = 1 - visit(child);
        if (child.proof == Proof.WON) {
            node.proof = Proof.LOST;
        }
        return points;
    }

    /** A lost move only when all are lost. */
    private static Node mostPromising(Node node) {
        double curiosity = EXPLORATION * Math.sqrt(Math.log(node.visits + 1.0));
        Node best = node.children[0];
        double highest = -1;
        for (Node child : node.children) {
            if (child.visits == 0) {
                return child;
            }
            double bound = child.points / child.visits + curiosity / Math.sqrt(child.visits);
            if (child.proof != Proof.LOST && bound > highest) {
                highest = bound;
                best = child;
            }
        }
        return best;
    }

    /** Random moves, except that neither side overlooks winning the game. */
    private float playOut() {
        int mover = 1 - position.turn();
        while (!position.isOver()) {
            if (position.canWinNow()) {
                return position.turn() == mover ? 1 : 0;
            }
            position.play(position.randomMove(random));
        }
        return 0.5f;
    }

    private Node[] shuffled(int[] moves) {
        var nodes = new Node[moves.length];
        for (int count = 0; count < moves.length; count++) {
            int place = random.nextInt(count + 1);
            nodes[count] = nodes[place];
            nodes[place] = new Node(moves[count]);
        }
        return nodes;
    }
}
