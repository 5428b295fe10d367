package dev.parlor.room;

import dev.parlor.http.Problem;
import dev.parlor.json.Json;
import dev.parlor.limits.Rate;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Looks back into rooms. Their steps are read in the read pool, so that no room waits for it. */
@Component
record Replays(RoomAccess access, Services services) {
    Snapshot snapshotAt(String roomId, @Nullable String playerId, String asker, int version) {
        Problem.unlessAllowed(services.limits(), Rate.PAST_SNAPSHOTS, asker);
        requireKept(roomId);
        History<?> history = access.read(roomId, playerId, room -> finished(room.history, version));
        return services.reads()
                .call(asker, () -> new Presenter<>(history.asOf(version), services.players()).inHindsight());
    }

    /** The JSON of the steps, with commas between them, in parts. A part is read only once the one before has been taken. */
    Iterator<String> steps(String roomId, @Nullable String playerId, String asker) {
        Problem.unlessAllowed(services.limits(), Rate.STEP_LISTS, asker);
        requireKept(roomId);
        Iterator<List<Messages.PastStep>> pages =
                access.read(roomId, playerId, room -> room.presenter.pastSteps(playerId));
        return Stream.iterate(pages, Iterator::hasNext, same -> same)
                .map(same -> services.reads().call(asker, () -> asJson(pages.next())))
                .iterator();
    }

    private static String asJson(List<Messages.PastStep> steps) {
        return steps.stream()
                .map(step -> (step.version() == 1 ? "" : ",") + Json.write(step))
                .collect(Collectors.joining());
    }

    /** A room that someone follows stays in memory, even once its steps have been cleaned up. */
    private void requireKept(String roomId) {
        if (services.journal().room(roomId).isEmpty()) {
            throw Problem.notFound("there is no such room");
        }
    }

    private static History<?> finished(History<?> history, int version) {
        if (!history.state().isOver()) {
            throw Problem.notFound("only a finished room can be looked back into");
        } else if (version < 1 || version > history.state().version()) {
            throw Problem.badRequest(
                    "version must be from 1 to " + history.state().version());
        }
        return history;
    }
}
