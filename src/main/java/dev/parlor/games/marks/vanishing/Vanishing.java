package dev.parlor.games.marks.vanishing;

import dev.parlor.engine.TimeControl;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.events.Event;
import dev.parlor.games.marks.MarkEvent;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.games.marks.Position;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tic-tac-toe in which a player's fourth mark removes their oldest. A position that comes a third time is a draw. */
public final class Vanishing extends MarkGame<Trail> {
    /** Tic-tac-toe's, in which this game is never deadlocked. {@code fading} is the cell that the next move empties. */
    record View(
            String board,
            @Nullable Integer turn,
            List<Integer> moves,
            @Nullable Integer lastCell,
            List<List<Integer>> lines,
            boolean deadlocked,
            Optional<Integer> fading) {}

    public Vanishing() {
        super("vanishing", Trail.EMPTY, new VanishingComputer());
    }

    @Override
    public List<TimeControl> timeControls() {
        return List.of(new TimeControl(2, 2), new TimeControl(1, 0), new TimeControl(5, 3));
    }

    @Override
    public List<Class<? extends Event>> eventTypes() {
        return List.of(MarkEvent.class, VanishingEvent.class);
    }

    @Override
    protected Optional<Event> consequence(Trail before, Trail after, int cell) {
        return before.fading().map(oldest -> new VanishingEvent.Vanished(before.turn(), oldest));
    }

    @Override
    public View view(Position<Trail> position, Viewer viewer) {
        Trail trail = position.marks();
        return new View(
                trail.text(),
                position.turn(),
                position.moves(),
                position.lastCell(),
                position.lines(),
                false,
                trail.fading().filter(unused -> !position.over()));
    }
}
