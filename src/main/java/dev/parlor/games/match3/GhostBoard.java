package dev.parlor.games.match3;

import dev.parlor.engine.Decision;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.ghost.GhostDealer;
import dev.parlor.engine.progress.Progress;
import dev.parlor.games.match3.adventure.Journey;
import dev.parlor.games.match3.adventure.Level;
import dev.parlor.games.match3.model.Match3Event;
import dev.parlor.games.match3.model.Run;
import dev.parlor.games.match3.model.Stage;
import java.util.List;

/** A level must be unlocked, and comes with the ghost's companion but no boosters, since a ghost run spends none. */
record GhostBoard(List<Level> levels) implements GhostDealer<Run> {
    @Override
    public Decision dealAgain(List<Event> opening, Progress progress) {
        var terms = (Match3Event.Prepared) opening.get(0);
        int number = terms.level().map(Stage::number).orElse(1);
        if (!new Journey(levels, progress).isUnlocked(number)) {
            return Modes.locked(number);
        }
        return Decision.accept(opening.subList(1, opening.size()))
                .precededBy(new Match3Event.Prepared(
                        terms.mode(),
                        terms.colours(),
                        terms.moves(),
                        terms.starScores(),
                        terms.goals(),
                        terms.level(),
                        terms.companion(),
                        List.of()));
    }
}
