package dev.parlor.games.marks.gomoku;

import dev.parlor.games.marks.Effort;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Alpha-beta search over the most urgent moves, deeper each round until its effort is spent. */
final class AlphaBeta {
    /** Less the plies from the root. A position is always as far from the root, so the table may keep such scores. */
    private static final int WIN = 1_000_000;

    private static final int DECIDED = WIN - 1_000;
    private static final int ROOT_WIDTH = 24;
    private static final int WIDTH = 10;
    /** An open three looks better than it is until it has been answered, so a line goes on to the answer. */
    private static final int EXTRA_PLIES = 2;
    /** Moves this near in score count as equally good, and chance picks among them. */
    private static final int NEAR_ENOUGH = 12;

    private final Field field;
    private final Effort effort;
    private final ThreatSearch byFours;
    private final int foursAtLeaves;
    private final Transpositions table = new Transpositions();

    /** At the end of each line it looks for a win by at most this many fours in a row. */
    AlphaBeta(Field field, Effort effort, int foursAtLeaves) {
        this.field = field;
        this.effort = effort;
        this.foursAtLeaves = foursAtLeaves;
        this.byFours = new ThreatSearch(field, effort, Patterns.FOUR);
    }

    int bestMove(int mostDepth, RandomGenerator random) {
        int[] sensible = field.sensibleMoves();
        int[] moves = Arrays.copyOf(sensible, Math.min(sensible.length, ROOT_WIDTH));
        int[] luck = random.ints(Stones.CELLS, 0, NEAR_ENOUGH).toArray();
        for (int depth = 1; depth <= mostDepth && moves.length > 1; depth++) {
            int best = -2 * WIN;
            for (int place = 0; place < moves.length; place++) {
                int bonus = luck[Field.cellOf(moves[place])];
                int score = scoreOf(moves[place], depth - 1, best - bonus, 2 * WIN, 0);
                if (effort.isSpent()) {
                    return moves[0];
                }
                // Luck must not put off a win, or hasten a loss.
                int lucky = Math.abs(score) < DECIDED ? score + bonus : score;
                if (score > best - bonus && lucky > best) {
                    best = lucky;
                    moveToFront(moves, place);
                }
            }
            if (Math.abs(best) >= DECIDED) {
                break;
            }
        }
        return moves[0];
    }

    private int scoreOf(int point, int depth, int alpha, int beta, int ply) {
        if (!effort.step()) {
            return 0;
        }
        field.play(point);
        int score = -search(depth, -beta, -alpha, ply + 1);
        field.undo(point);
        return score;
    }

    private int search(int depth, int alpha, int beta, int ply) {
        if (field.own(Patterns.FIVE) > 0) {
            return WIN - ply;
        } else if (field.enemy(Patterns.FIVE) > 1) {
            return ply + 1 - WIN;
        } else if (field.enemy(Patterns.FIVE) == 1) {
            return scoreOf(field.sensibleMoves()[0], depth, alpha, beta, ply);
        } else if (field.own(Patterns.OPEN_FOUR) > 0) {
            return WIN - ply - 2;
        } else if (depth <= 0 && byFours.wins(foursAtLeaves)) {
            return WIN - ply - 2 * (foursAtLeaves + 1);
        } else if (depth <= 0 && (field.enemy(Patterns.OPEN_FOUR) == 0 || depth == -EXTRA_PLIES)) {
            return field.worth();
        }
        Transpositions.Entry known = table.find(field.hash());
        if (known.depth() >= depth) {
            if (known.atLeast() >= beta || known.atLeast() == known.atMost()) {
                return known.atLeast();
            } else if (known.atMost() <= alpha) {
                return known.atMost();
            }
        }
        return searchMoves(known.bestMove(), depth, alpha, beta, ply);
    }

    private int searchMoves(int firstMove, int depth, int alpha, int beta, int ply) {
        int[] moves = field.sensibleMoves();
        if (moves.length == 0) {
            return 0;
        }
        int width = Math.min(moves.length, WIDTH);
        for (int place = 1; place < width; place++) {
            if (moves[place] == firstMove) {
                moveToFront(moves, place);
            }
        }
        int best = -2 * WIN;
        int bestMove = moves[0];
        for (int place = 0; place < width && best < beta; place++) {
            int score = scoreOf(moves[place], depth - 1, Math.max(alpha, best), beta, ply);
            if (score > best) {
                best = score;
                bestMove = moves[place];
            }
        }
        int atLeast = best > alpha ? best : Integer.MIN_VALUE;
        int atMost = best < beta ? best : Integer.MAX_VALUE;
        table.keep(new Transpositions.Entry(field.hash(), depth, atLeast, atMost, bestMove));
        return best;
    }

    static void moveToFront(int[] moves, int place) {
        int move = moves[place];
        System.arraycopy(moves, 0, moves, 1, place);
        moves[0] = move;
    }
}
