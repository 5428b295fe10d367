package dev.parlor.rooms.runtime;

import dev.parlor.engine.Mode.Seating;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.Scoring;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.players.progress.ProgressStore;
import dev.parlor.rooms.journal.Append;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.opening.Hooks;
import dev.parlor.rooms.opening.Opener;
import dev.parlor.rooms.opening.RoomListener;
import dev.parlor.rooms.opening.RoomPlan;
import dev.parlor.rooms.parents.RoomEnds;
import dev.parlor.rooms.rules.FinishedRoom;
import dev.parlor.rooms.rules.RoomEvent;
import dev.parlor.rooms.rules.RoomState;
import dev.parlor.rooms.rules.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Adds to a step's append all that must commit with it: results, progress, notices, and the room of a rematch. */
@Component
record StepEffects(
        Opener opener,
        Hooks hooks,
        ResultRecorder results,
        ProgressStore progress,
        RoomEnds ends,
        RoomNotices notices,
        List<RoomListener> listeners) {
    /** The history is as it was before the step, and the state as it is after. */
    <S> void add(History<S> history, Step step, RoomState<S> next, Append into) {
        for (Event event : step.events()) {
            if (event instanceof Finished) {
                finish(history, history.resultOf(next).orElseThrow(), into);
            } else if (event instanceof RoomEvent.Rematched rematched) {
                opener.open(RoomPlan.forRematch(history, next), rematched.room(), null, step.at(), into);
            }
            notices.follow(event, history, into);
        }
        listeners.forEach(listener -> listener.stepped(history, step, next, into));
        if (next.mode().seating() == Seating.SOLO) {
            addSoloEffects(history, step, next.position(), into);
        }
    }

    /** What a player's run has missed of their progress in other rooms. */
    <S> List<Event> missedProgress(History<S> history, String playerId) {
        return history.book()
                .mode()
                .progression()
                .catchUp(
                        history.state().position(),
                        () -> progress.of(playerId, history.room().game()));
    }

    private void finish(History<?> history, FinishedRoom result, Append into) {
        StoredRoom room = history.room();
        into.finish(room.id(), result.at());
        into.alongside(results, result);
        Optional.ofNullable(room.parent())
                .or(() -> hooks.of(history.book(), room.options()).flatMap(Hooks.Bound::parent))
                .ifPresent(parent -> into.alongside(() -> ends.store(parent, result)));
    }

    private <S> void addSoloEffects(History<S> history, Step step, S position, Append into) {
        StoredRoom room = history.room();
        String player = history.seats().first();
        ModeRules<S> played = history.book().mode();
        Scoring<S> scoring = history.scoring();
        var changes = new ArrayList<ProgressChange>(0);
        for (Event event : step.events()) {
            if (!(event instanceof RoomEvent)) {
                scoring.attemptBegunBy(event, position)
                        .ifPresent(board ->
                                into.alongside(() -> results.beginAttempt(room.id(), player, board, step.at())));
                changes.addAll(played.progression().progressChanges(event, position));
            }
        }
        if (!changes.isEmpty()) {
            into.alongside(() -> progress.apply(player, room.game(), changes));
        }
    }
}
