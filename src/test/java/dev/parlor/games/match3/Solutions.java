package dev.parlor.games.match3;

import dev.parlor.engine.Context;
import dev.parlor.engine.events.Event;
import dev.parlor.games.match3.Match3Command.Swap;
import dev.parlor.games.match3.adventure.RiddleLevel;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Run;
import dev.parlor.games.match3.rules.Swaps;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Every way to play a riddle, found by trying each legal swap in each position through the game's own rules. */
final class Solutions {
    record Line(List<Move> swaps, List<Event> events) {}

    final List<Line> wins = new ArrayList<>();
    final List<Line> losses = new ArrayList<>();
    /** Of a player who picks each swap at random. */
    double chance;

    private final Context context;

    Solutions(RiddleLevel riddle, long seed) {
        context = new Context(Table.START, Table.seed(seed));
        search(Table.GAME.start(Table.eventsOf(QuestModes.begin(riddle, context))), new Line(List.of(), List.of()), 1);
    }

    private void search(Run run, Line line, double odds) {
        if (run.over()) {
            boolean won = run.verdict().orElseThrow().won();
            (won ? wins : losses).add(line);
            chance += won ? odds : 0;
            return;
        }
        List<Move> moves = choices(run.copyOfGrid());
        for (Move move : moves) {
            List<Event> step = Table.eventsOf(Table.GAME.decide(run, 0, new Swap(move.from(), move.to()), context));
            Run next = run;
            for (Event event : step) {
                next = next.after(event);
            }
            search(
                    next,
                    new Line(joined(line.swaps(), List.of(move)), joined(line.events(), step)),
                    odds / moves.size());
        }
    }

    /** Two specials go off where the finger ends, so only their swap counts once each way. */
    private static List<Move> choices(Grid grid) {
        return Swaps.all(grid).stream()
                .flatMap(move -> Piece.isSpecial(grid.piece(move.from())) && Piece.isSpecial(grid.piece(move.to()))
                        ? Stream.of(move, new Move(move.to(), move.from()))
                        : Stream.of(move))
                .toList();
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
