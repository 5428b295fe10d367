package dev.parlor.games.marks.ultimate;

import dev.parlor.games.marks.Effort;
import dev.parlor.games.marks.MarkComputer;
import dev.parlor.games.slingshot.level.Level;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;

/** Easy grabs small boards with no thought of where it sends its opponent. The others search. */
final class UltimateComputer extends MarkComputer<NineBoards> {
    private static final double EASY_SEES_BOARD = 0.7;
    private static final int MEDIUM_PLAYOUTS = 400;
    private static final int HARD_PLAYOUTS = 50_000;

    @Override
    protected int pick(NineBoards marks, Level level, RandomGenerator random, BooleanSupplier timeIsUp) {
        Bitboards position = marks.bitboards();
        int[] moves = position.moves();
        if (position.canWinNow()) {
            moves = preferring(moves, move -> position.after(move).winner() != Bitboards.NOBODY);
        } else if (level != Level.EASY) {
            int[] safe = preferring(moves, move -> !position.after(move).canWinNow());
            var effort = new Effort(level == Level.HARD ? HARD_PLAYOUTS : MEDIUM_PLAYOUTS, timeIsUp);
            return NineBoards.cellOf(new TreeSearch(position, random).bestOf(safe, effort));
        } else if (random.nextDouble() < EASY_SEES_BOARD) {
            moves = preferring(moves, position::winsBoard);
        }
        return NineBoards.cellOf(moves[random.nextInt(moves.length)]);
    }

    /** The moves that pass the test, or all of them if none does. */
    private static int[] preferring(int[] moves, IntPredicate test) {
        int[] passing = Arrays.stream(moves).filter(test).toArray();
        return passing.length > 0 ? passing : moves;
    }
}
