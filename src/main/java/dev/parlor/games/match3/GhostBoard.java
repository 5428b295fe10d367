package dev.parlor.games.match3;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.ghost.GhostDealer;
import dev.parlor.engine.progress.Progress;
import dev.parlor.games.match3.adventure.Journey;
import dev.parlor.games.match3.adventure.Level;
import dev.parlor.games.match3.model.Match3Event.Prepared;
import dev.parlor.games.match3.model.Run;
import java.util.List;
import java.util.Optional;

/** A level, boss or riddle must be unlocked, and comes with the ghost's companion but no boosters, since a ghost run spends none. */
record GhostBoard(List<Level> levels, QuestModes quests) implements GhostDealer<Run> {
    @Override
    public Decision dealAgain(List<Event> opening, Progress progress) {
        var terms = (Prepared) opening.get(0);
        var journey = new Journey(levels, progress);
        Optional<Refusal> refusal = terms.level()
                .filter(level -> terms.mode().equals(Modes.ADVENTURE.name()) && !journey.isUnlocked(level.number()))
                .map(level -> Modes.locked(level.number()))
                .or(() -> terms.boss().flatMap(boss -> quests.refusalOfBoss(boss.island(), journey)))
                .or(() -> terms.riddle().flatMap(riddle -> quests.refusalOfRiddle(riddle.number(), journey)));
        return refusal.isPresent()
                ? refusal.get()
                : Decision.accept(opening.subList(1, opening.size())).precededBy(terms.withoutBoosters());
    }
}
