package dev.parlor.games.marks.gomoku;

import dev.parlor.engine.TimeControl;
import dev.parlor.engine.Viewer;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.games.marks.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Freestyle Gomoku: five or more in a row win, and no move is forbidden. */
public final class Gomoku extends MarkGame<Stones> {
    record View(
            String board,
            @Nullable Integer turn,
            List<Integer> moves,
            @Nullable Integer lastCell,
            List<List<Integer>> lines) {}

    public Gomoku() {
        super("gomoku", Stones.EMPTY, new GomokuComputer());
    }

    @Override
    public List<TimeControl> timeControls() {
        return List.of(new TimeControl(5, 3), new TimeControl(2, 2), new TimeControl(10, 5));
    }

    @Override
    public View view(Position<Stones> position, Viewer viewer) {
        return new View(
                position.marks().text(), position.turn(), position.moves(), position.lastCell(), position.lines());
    }
}
