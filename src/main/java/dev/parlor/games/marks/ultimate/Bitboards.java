package dev.parlor.games.marks.ultimate;

import dev.parlor.games.marks.Threes;
import java.util.random.RandomGenerator;

/**
 * The rules, on nine bits a side for each small board and for the large one. It changes in place, for speed. A move is
 * {@code 9 * board + spot}, where both count row by row.
 */
final class Bitboards {
    static final int MOVES = 81;
    static final int NOBODY = -1;

    /** By {@code 9 * seat + board}. */
    private final int[] marks = new int[18];

    private final int[] won = new int[2];
    private int closed;
    private int playable = Threes.ALL;
    private int turn;
    private int winner = NOBODY;

    Bitboards copy() {
        var copy = new Bitboards();
        copy.setTo(this);
        return copy;
    }

    void setTo(Bitboards other) {
        System.arraycopy(other.marks, 0, marks, 0, marks.length);
        won[0] = other.won[0];
        won[1] = other.won[1];
        closed = other.closed;
        playable = other.playable;
        turn = other.turn;
        winner = other.winner;
    }

    int turn() {
        return turn;
    }

    int winner() {
        return winner;
    }

    boolean isOver() {
        return playable == 0;
    }

    int marks(int seat, int board) {
        return marks[9 * seat + board];
    }

    int wonBy(int seat) {
        return won[seat];
    }

    int closed() {
        return closed;
    }

    /** The boards that the next mark may go in. */
    int playable() {
        return playable;
    }

    void play(int move) {
        play(turn, move);
    }

    void play(int seat, int move) {
        int board = move / 9;
        int spot = 1 << (move % 9);
        marks[9 * seat + board] |= spot;
        if (Threes.hasLine(marks(seat, board))) {
            won[seat] |= 1 << board;
            closed |= 1 << board;
            winner = Threes.hasLine(won[seat]) ? seat : winner;
        } else if (free(board) == 0) {
            closed |= 1 << board;
        }
        playable = winner != NOBODY ? 0 : (closed & spot) == 0 ? spot : Threes.ALL & ~closed;
        turn = 1 - seat;
    }

    int moveCount() {
        int count = 0;
        for (int boards = playable; boards != 0; boards &= boards - 1) {
            count += Integer.bitCount(free(Integer.numberOfTrailingZeros(boards)));
        }
        return count;
    }

    int[] moves() {
        int[] moves = new int[moveCount()];
        int count = 0;
        for (int boards = playable; boards != 0; boards &= boards - 1) {
            int board = Integer.numberOfTrailingZeros(boards);
            for (int spots = free(board); spots != 0; spots &= spots - 1) {
                moves[count++] = 9 * board + Integer.numberOfTrailingZeros(spots);
            }
        }
        return moves;
    }

    int randomMove(RandomGenerator random) {
        int skipped = random.nextInt(moveCount());
        for (int boards = playable; ; boards &= boards - 1) {
            int board = Integer.numberOfTrailingZeros(boards);
            int count = Integer.bitCount(free(board));
            if (skipped < count) {
                return 9 * board + Threes.nth(free(board), skipped);
            }
            skipped -= count;
        }
    }

    boolean winsBoard(int move) {
        return (Threes.completing(marks(turn, move / 9)) & (1 << (move % 9))) != 0;
    }

    /** Whether the side to move can end the game with a win. */
    boolean canWinNow() {
        for (int boards = playable & Threes.completing(won[turn]); boards != 0; boards &= boards - 1) {
            int board = Integer.numberOfTrailingZeros(boards);
            if ((Threes.completing(marks(turn, board)) & free(board)) != 0) {
                return true;
            }
        }
        return false;
    }

    Bitboards after(int move) {
        Bitboards next = copy();
        next.play(move);
        return next;
    }

    private int free(int board) {
        return Threes.ALL & ~(marks[board] | marks[9 + board]);
    }
}
