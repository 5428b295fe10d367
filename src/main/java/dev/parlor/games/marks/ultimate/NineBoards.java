package dev.parlor.games.marks.ultimate;

import dev.parlor.games.marks.Marks;
import dev.parlor.games.marks.Threes;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The position by its cells, which count row by row across the whole 9x9 grid. */
final class NineBoards implements Marks<NineBoards> {
    static final NineBoards EMPTY = new NineBoards(new Bitboards());

    private final Bitboards bits;

    private NineBoards(Bitboards bits) {
        this.bits = bits;
    }

    static int boardOf(int cell) {
        return cell / 27 * 3 + cell % 9 / 3;
    }

    static int cellOf(int move) {
        int board = move / 9;
        int spot = move % 9;
        return (board / 3 * 3 + spot / 3) * 9 + board % 3 * 3 + spot % 3;
    }

    private static int spotOf(int cell) {
        return cell / 9 % 3 * 3 + cell % 3;
    }

    Bitboards bitboards() {
        return bits.copy();
    }

    List<Integer> legalCells() {
        return Arrays.stream(bits.moves())
                .map(NineBoards::cellOf)
                .sorted()
                .boxed()
                .toList();
    }

    boolean isPlayable(int board) {
        return has(bits.playable(), board);
    }

    boolean isClosed(int board) {
        return has(bits.closed(), board);
    }

    Optional<Integer> winnerOf(int board) {
        return has(bits.wonBy(0), board)
                ? Optional.of(0)
                : has(bits.wonBy(1), board) ? Optional.of(1) : Optional.empty();
    }

    @Override
    public int cellCount() {
        return Bitboards.MOVES;
    }

    @Override
    public NineBoards emptied() {
        return EMPTY;
    }

    @Override
    public int turn() {
        return bits.turn();
    }

    @Override
    public char at(int cell) {
        int board = boardOf(cell);
        return has(bits.marks(0, board), spotOf(cell)) ? 'X' : has(bits.marks(1, board), spotOf(cell)) ? 'O' : '.';
    }

    @Override
    public NineBoards with(int seat, int cell) {
        Bitboards next = bits.copy();
        next.play(seat, 9 * boardOf(cell) + spotOf(cell));
        return new NineBoards(next);
    }

    @Override
    public Optional<Integer> winner() {
        return bits.winner() == Bitboards.NOBODY ? Optional.empty() : Optional.of(bits.winner());
    }

    @Override
    public boolean isFull() {
        return bits.closed() == Threes.ALL;
    }

    @Override
    public List<List<Integer>> completeLines() {
        return Threes.completeLines(bits.wonBy(0), bits.wonBy(1));
    }

    private static boolean has(int set, int member) {
        return (set & (1 << member)) != 0;
    }
}
