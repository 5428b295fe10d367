package dev.parlor.games.marks.ultimate;

import dev.parlor.engine.TimeControl;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.events.Event;
import dev.parlor.games.marks.MarkEvent.BoardClosed;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.games.marks.Position;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Nine small boards in a large one. A mark's spot picks the opponent's board, and three won boards in a line win. */
public final class Ultimate extends MarkGame<NineBoards> {
    /** In {@code boards}, a small board is {@code X} or {@code O} when won, {@code -} when drawn, else {@code .}. */
    record View(
            String board,
            @Nullable Integer turn,
            List<Integer> moves,
            @Nullable Integer lastCell,
            List<List<Integer>> lines,
            String boards,
            List<Integer> legal) {}

    public Ultimate() {
        super("ultimate", NineBoards.EMPTY, new UltimateComputer());
    }

    @Override
    public List<TimeControl> timeControls() {
        return List.of(new TimeControl(5, 3), new TimeControl(2, 2), new TimeControl(10, 5));
    }

    @Override
    protected Optional<String> objection(NineBoards marks, int cell) {
        int board = NineBoards.boardOf(cell);
        if (marks.isPlayable(board)) {
            return Optional.empty();
        }
        String why = marks.isClosed(board)
                ? "which is closed"
                : "and the move must be in board "
                        + NineBoards.boardOf(marks.legalCells().get(0));
        return Optional.of("is in board " + board + ", " + why);
    }

    @Override
    protected Optional<Event> consequence(NineBoards before, NineBoards after, int cell) {
        int board = NineBoards.boardOf(cell);
        return after.isClosed(board)
                ? Optional.of(new BoardClosed(board, after.winnerOf(board).orElse(null)))
                : Optional.empty();
    }

    @Override
    public View view(Position<NineBoards> position, Viewer viewer) {
        NineBoards marks = position.marks();
        var boards = new StringBuilder();
        for (int board = 0; board < 9; board++) {
            boards.append(marks.winnerOf(board).map("XO"::charAt).orElse(marks.isClosed(board) ? '-' : '.'));
        }
        return new View(
                marks.text(),
                position.turn(),
                position.moves(),
                position.lastCell(),
                position.lines(),
                boards.toString(),
                position.over() ? List.of() : marks.legalCells());
    }
}
