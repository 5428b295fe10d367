package dev.parlor.games.marks.tictactoe;

import dev.parlor.engine.TimeControl;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.events.Event;
import dev.parlor.games.marks.MarkEvent.Deadlocked;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.games.marks.Position;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** X and O take turns on a 3x3 grid, and three in a line win. */
public final class TicTacToe extends MarkGame<Grid> {
    private static final PerfectPlay PERFECT = new PerfectPlay();

    record View(
            String board,
            @Nullable Integer turn,
            List<Integer> moves,
            @Nullable Integer lastCell,
            List<List<Integer>> lines,
            boolean deadlocked,
            Optional<Integer> losingMove) {}

    public TicTacToe() {
        super("tictactoe", Grid.EMPTY, new TicTacToeComputer(PERFECT));
    }

    @Override
    public List<TimeControl> timeControls() {
        return List.of(new TimeControl(1, 0), new TimeControl(1, 5), new TimeControl(3, 0));
    }

    @Override
    protected Optional<Event> consequence(Grid before, Grid after, int cell) {
        return after.isDeadlocked() && !before.isDeadlocked() ? Optional.of(new Deadlocked()) : Optional.empty();
    }

    @Override
    public View view(Position<Grid> position, Viewer viewer) {
        Grid grid = position.marks();
        return new View(
                grid.text(),
                position.turn(),
                position.moves(),
                position.lastCell(),
                position.lines(),
                grid.isDeadlocked(),
                grid.winner().flatMap(winner -> PERFECT.losingMove(position.moves(), 1 - winner)));
    }
}
