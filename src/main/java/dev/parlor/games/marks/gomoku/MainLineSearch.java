package dev.parlor.games.marks.gomoku;

import dev.parlor.games.marks.Effort;
import java.util.random.RandomGenerator;

/**
 * Principal-variation search, deeper each round until its effort is spent. Unpromising moves are searched less deep or not at
 * all, and the answer to a threat costs little depth, so forcing lines go furthest. Its wins are likely, and no proofs.
 */
final class MainLineSearch {
    record Result(int point, int score) {}

    /** Less the plies from the root. */
    static final int WIN = 30_000;

    static final int DECIDED = WIN - 1_000;

    /** Depth is counted in these parts of a ply. */
    private static final int PLY = 4;

    private static final int MOST_DEPTH = 30 * PLY;
    private static final int MOST_PLIES = 80;
    private static final int FOURS_AT_LEAVES = 8;
    /** In units of a score, for each ply that is left: how far a search can move it. */
    private static final int MARGIN = 110;
    /** Moves this near in score count as equally good, and chance picks among them. */
    private static final int NEAR_ENOUGH = 8;

    private static final int FIRST_CHOICE = 1 << 20;

    private final Field field;
    private final Effort effort;
    private final SearchTable table;
    private final int[][] movesByPly = new int[MOST_PLIES + FOURS_AT_LEAVES + 1][Stones.CELLS];

    MainLineSearch(Field field, Effort effort, SearchTable table) {
        this.field = field;
        this.effort = effort;
        this.table = table;
    }

    /** Puts the moves in the order of their merit, as far as it learns that. */
    Result bestOf(int[] moves, RandomGenerator random) {
        int[] luck = random.ints(Stones.CELLS, 0, NEAR_ENOUGH).toArray();
        int result = field.score();
        for (int depth = PLY; depth <= MOST_DEPTH && Math.abs(result) < DECIDED; depth += PLY) {
            int best = -WIN;
            for (int place = 0; place < moves.length; place++) {
                int bonus =
                        Math.abs(best) < DECIDED ? luck[Field.cellOf(moves[place])] - luck[Field.cellOf(moves[0])] : 0;
                int score =
                        tryMove(moves[place], place, depth - PLY, reductionOf(depth, place) / 2, best - bonus, WIN, 0);
                if (effort.isSpent()) {
                    return new Result(moves[0], result);
                } else if (place == 0 || score > best - bonus) {
                    best = score;
                    AlphaBeta.moveToFront(moves, place);
                }
            }
            result = best;
        }
        return new Result(moves[0], result);
    }

    /** Any move but the first must show in a narrow and perhaps shallower search that it deserves a full one. */
    private int tryMove(int point, int place, int depth, int reduction, int alpha, int beta, int ply) {
        if (!effort.step()) {
            return 0;
        }
        field.play(point);
        int score = alpha + 1;
        if (place > 0 && reduction > 0) {
            score = -search(depth - reduction, -alpha - 1, -alpha, ply + 1);
        }
        if (place > 0 && score > alpha && beta > alpha + 1) {
            score = -search(depth, -alpha - 1, -alpha, ply + 1);
        }
        if (score > alpha) {
            score = -search(depth, -beta, -alpha, ply + 1);
        }
        field.undo(point);
        return score;
    }

    private int search(int depth, int alpha, int beta, int ply) {
        if (field.own(Patterns.FIVE) > 0) {
            return WIN - ply;
        } else if (field.enemy(Patterns.FIVE) > 1) {
            return ply + 1 - WIN;
        } else if (ply >= MOST_PLIES) {
            return field.score();
        } else if (field.enemy(Patterns.FIVE) == 1) {
            return tryMove(block(ply), 0, depth, 0, alpha, beta, ply);
        } else if (field.own(Patterns.OPEN_FOUR) > 0) {
            return WIN - ply - 2;
        }
        long known = table.find(field.hash());
        int knownScore = fromTable(SearchTable.scoreIn(known), ply);
        if (SearchTable.depthIn(known) >= depth
                && ((SearchTable.has(known, SearchTable.AT_LEAST) && knownScore >= beta)
                        || (SearchTable.has(known, SearchTable.AT_MOST) && knownScore <= alpha))) {
            return knownScore;
        } else if (winsByFours(FOURS_AT_LEAVES, ply)) {
            return WIN - ply - 2 * FOURS_AT_LEAVES;
        }
        int score = field.score();
        boolean isThreatened = field.isThreatened();
        if (depth <= (isThreatened ? -2 * PLY : 0)) {
            return score;
        } else if (!isThreatened
                && beta == alpha + 1
                && Math.abs(beta) < DECIDED
                && holdsWithoutMoving(score, depth, beta, ply)) {
            return score;
        }
        return searchMoves(SearchTable.pointIn(known), score, depth, alpha, beta, ply);
    }

    /** A stone never hurts its owner, so a position that is good enough after a pass is good enough. */
    private boolean holdsWithoutMoving(int score, int depth, int beta, int ply) {
        if (score - MARGIN * depth / PLY >= beta) {
            return true;
        } else if (score < beta || depth < 3 * PLY) {
            return false;
        }
        field.pass();
        boolean holds = -search(depth - 3 * PLY - depth / 4, -beta, 1 - beta, ply + 1) >= beta;
        field.pass();
        return holds;
    }

    private int searchMoves(int firstChoice, int standing, int depth, int alpha, int beta, int ply) {
        boolean isThreatened = field.isThreatened();
        int[] moves = movesByPly[ply];
        // Past the horizon a threat must be met, and not put off by fours.
        int count = isThreatened
                ? field.listMoves(depth > 0 ? Patterns.FOUR : Patterns.FIVE, Patterns.FOUR, moves)
                : field.listMoves(Patterns.QUIET, Patterns.QUIET, moves);
        for (int place = 0; place < count; place++) {
            moves[place] += Field.pointIn(moves[place]) == firstChoice ? FIRST_CHOICE << Field.POINT_BITS : 0;
        }
        int plies = Math.max(0, depth) / PLY;
        boolean isHopeless = !isThreatened && plies < 3 && standing + MARGIN * (plies + 1) < alpha;
        int width = isHopeless ? 3 : 4 + plies * (beta > alpha + 1 ? 4 : 2);
        int best = count == 0 ? 0 : -WIN;
        int bestPoint = 0;
        // For as long as all that was tried loses, the rest must be tried too.
        for (int place = 0; place < count && best < beta && (place < width || best <= -DECIDED); place++) {
            int point = takeBest(moves, place, count);
            int next = depth - (isThreatened && depth > 0 ? PLY / 2 : PLY);
            int score = tryMove(point, place, next, reductionOf(depth, place), Math.max(alpha, best), beta, ply);
            if (score > best) {
                best = score;
                bestPoint = point;
            }
        }
        if (!effort.isSpent() && depth >= 0) {
            int bounds = (best > alpha ? SearchTable.AT_LEAST : 0) | (best < beta ? SearchTable.AT_MOST : 0);
            table.keep(field.hash(), fromTable(best, -ply), best > alpha ? bestPoint : firstChoice, depth, bounds);
        }
        return best;
    }

    /** Only by fours that each make a three as well, which few do. */
    private boolean winsByFours(int fours, int ply) {
        if (field.enemy(Patterns.FIVE) == 0 && field.own(Patterns.OPEN_FOUR) > 0) {
            return true;
        } else if (fours == 0
                || field.enemy(Patterns.FIVE) > 1
                || field.own(Patterns.FOUR_AND_THREE) + field.own(Patterns.OPEN_FOUR) == 0) {
            return false;
        }
        int[] moves = movesByPly[ply];
        int count = field.listMoves(Patterns.FOUR_AND_THREE, Integer.MAX_VALUE, moves);
        boolean wins = false;
        for (int place = 0; place < count && !wins; place++) {
            int point = takeBest(moves, place, count);
            if ((field.enemy(Patterns.FIVE) == 0 || Patterns.threat(field.enemyPattern(point)) == Patterns.FIVE)
                    && effort.step()) {
                field.play(point);
                wins = field.enemy(Patterns.FIVE) > 1 || winsAfterBlock(fours - 1, ply + 1);
                field.undo(point);
            }
        }
        return wins;
    }

    private boolean winsAfterBlock(int fours, int ply) {
        int block = block(ply);
        field.play(block);
        boolean wins = effort.step() && winsByFours(fours, ply);
        field.undo(block);
        return wins;
    }

    private int block(int ply) {
        field.listMoves(Patterns.FIVE, Patterns.FIVE, movesByPly[ply]);
        return Field.pointIn(movesByPly[ply][0]);
    }

    private static int reductionOf(int depth, int place) {
        return depth < 2 * PLY || place < 2
                ? 0
                : Math.min(depth - PLY, (log2(depth / PLY) + 1) * log2(place) * PLY / 3);
    }

    private static int log2(int number) {
        return 31 - Integer.numberOfLeadingZeros(number);
    }

    /** The table counts a win's plies from its position, and a search from its root. */
    private static int fromTable(int score, int ply) {
        return Math.abs(score) < DECIDED ? score : score - Integer.signum(score) * ply;
    }

    /** Most moves are never tried, so they are not sorted. */
    private static int takeBest(int[] moves, int place, int count) {
        int best = place;
        for (int other = place + 1; other < count; other++) {
            best = moves[other] > moves[best] ? other : best;
        }
        int move = moves[best];
        moves[best] = moves[place];
        return Field.pointIn(move);
    }
}
