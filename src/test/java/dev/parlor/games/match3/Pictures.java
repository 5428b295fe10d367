package dev.parlor.games.match3;

import dev.parlor.engine.events.Event;
import dev.parlor.games.match3.model.Match3Event.Cleared;
import dev.parlor.games.match3.model.Match3Event.Spawned;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws results as text, so that a test can show what it expects. */
final class Pictures {
    private Pictures() {}

    /** The first cascade's cleared cells as {@code x}, among dots. */
    static String cleared(Table table, List<Event> step) {
        List<Integer> cells = Table.first(Cleared.class, step).cells();
        View view = table.view();
        return IntStream.range(0, view.rows())
                .mapToObj(row -> IntStream.range(0, view.cols())
                        .mapToObj(col -> cells.contains(row * view.cols() + col) ? "x" : ".")
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n"));
    }

    /** The events of a step up to its first refill, which are those that no chance has touched. */
    static List<Event> beforeRefill(List<Event> step) {
        return step.stream().takeWhile(event -> !(event instanceof Spawned)).toList();
    }
}
