package dev.parlor.games.marks.ultimate;

import dev.parlor.games.marks.Assessment;
import dev.parlor.games.marks.Effort;
import dev.parlor.games.marks.MarkComputer;
import dev.parlor.games.marks.Persona;
import dev.parlor.games.marks.Position;
import dev.parlor.games.marks.Threes;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;

/** Easy grabs small boards with no thought of where it sends its opponent. The others search. */
final class UltimateComputer extends MarkComputer<NineBoards> {
    private static final double EASY_SEES_BOARD = 0.7;
    private static final int MEDIUM_PLAYOUTS = 400;
    private static final int HARD_PLAYOUTS = 50_000;
    private static final int ASSESSING_PLAYOUTS = 10_000;

    private static final List<Integer> HOUSE_RATINGS = List.of(1030, 1110, 1340, 1570, 1830, 2120);
    /** With none, it goes by the look of a move. */
    private static final List<Integer> HOUSE_PLAYOUTS = List.of(0, 0, 250, 900, 3_500, 15_000);

    UltimateComputer() {
        super(HOUSE_RATINGS);
    }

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

    /** In haste it thinks only of the small board before it, and not of where that sends its opponent. */
    @Override
    protected int pickAs(
            Position<NineBoards> played, Persona persona, RandomGenerator random, BooleanSupplier timeIsUp) {
        Bitboards position = played.marks().bitboards();
        if (position.canWinNow()) {
            return NineBoards.cellOf(winningMove(position));
        }
        boolean isHasty = persona.isHasty(random);
        int[] moves = isHasty
                ? position.moves()
                : preferring(position.moves(), move -> !position.after(move).canWinNow());
        int playouts = persona.of(HOUSE_PLAYOUTS);
        if (!isHasty && playouts > 0) {
            return NineBoards.cellOf(new TreeSearch(position, random).bestOf(moves, new Effort(playouts, timeIsUp)));
        }
        double[] whims = random.doubles(Bitboards.MOVES).toArray();
        return NineBoards.cellOf(Arrays.stream(moves)
                .boxed()
                .max(Comparator.comparingDouble(move -> whims[move]
                        + appeal(position, move, persona.attack)
                        - (isHasty ? 0 : risk(position.after(move), persona.attack))))
                .orElseThrow());
    }

    @Override
    protected Assessment assess(NineBoards marks, OptionalInt refuted, double share, BooleanSupplier timeIsUp) {
        Bitboards position = marks.bitboards();
        if (position.canWinNow()) {
            return Assessment.won(NineBoards.cellOf(winningMove(position)));
        }
        int[] moves = Arrays.stream(position.moves())
                .filter(move -> !refuted.equals(OptionalInt.of(NineBoards.cellOf(move)))
                        && !position.after(move).canWinNow())
                .toArray();
        if (moves.length == 0) {
            return Assessment.lost(marks.legalCells().get(0));
        }
        Assessment found = new TreeSearch(position, new SplittableRandom(0))
                .assess(moves, new Effort((int) (share * ASSESSING_PLAYOUTS), timeIsUp));
        return new Assessment(found.lead(), NineBoards.cellOf(found.best()));
    }

    private static int winningMove(Bitboards position) {
        return preferring(position.moves(), move -> position.after(move).winner() != Bitboards.NOBODY)[0];
    }

    /** Within its small board: taking it, making two in a row, or blocking. */
    private static double appeal(Bitboards position, int move, double attack) {
        int own = position.marks(position.turn(), move / 9);
        int others = position.marks(1 - position.turn(), move / 9);
        int spot = 1 << (move % 9);
        boolean makesTwo = (Threes.completing(own | spot) & ~(own | others | spot)) != 0;
        return (position.winsBoard(move) ? 4 : makesTwo ? attack : 0)
                + ((Threes.completing(others) & spot) != 0 ? 2 * (1 - attack) : 0);
    }

    /** Of handing the opponent a board. */
    private static double risk(Bitboards after, double attack) {
        return Arrays.stream(after.moves()).anyMatch(after::winsBoard) ? 4 * (1 - attack) : 0;
    }

    /** The moves that pass the test, or all of them if none does. */
    private static int[] preferring(int[] moves, IntPredicate test) {
        int[] passing = Arrays.stream(moves).filter(test).toArray();
        return passing.length > 0 ? passing : moves;
    }
}
