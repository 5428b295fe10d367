package dev.parlor.rooms.web;

import dev.parlor.platform.http.Problem;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.pools.ReadPool;
import dev.parlor.rooms.audience.Messages;
import dev.parlor.rooms.audience.Presenter;
import dev.parlor.rooms.audience.Snapshot;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.runtime.RoomReader;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Looks back into rooms. Their steps are read in the read pool, so that no room waits for it. */
@Component
record Replays(RoomReader rooms, Journal journal, ReadPool reads, Limits limits) {
    Snapshot snapshotAt(String roomId, @Nullable String playerId, String asker, int version) {
        Problem.unlessAllowed(limits, Rate.PAST_SNAPSHOTS, asker);
        requireKept(roomId);
        Presenter<?> presenter = rooms.read(roomId, playerId, room -> finished(room, version));
        return reads.call(asker, () -> presenter.asOf(version));
    }

    /** The JSON of the steps, with commas between them, in parts. A part is read only once the one before has been taken. */
    Iterator<String> steps(String roomId, @Nullable String playerId, String asker) {
        Problem.unlessAllowed(limits, Rate.STEP_LISTS, asker);
        requireKept(roomId);
        Iterator<List<Messages.PastStep>> pages = rooms.read(roomId, playerId, room -> room.pastSteps(playerId));
        return Stream.iterate(pages, Iterator::hasNext, same -> same)
                .map(same -> reads.call(asker, () -> asJson(pages.next())))
                .iterator();
    }

    private static String asJson(List<Messages.PastStep> steps) {
        return steps.stream()
                .map(step -> (step.version() == 1 ? "" : ",") + Json.write(step))
                .collect(Collectors.joining());
    }

    /** A room that someone follows stays in memory, even once its steps have been cleaned up. */
    private void requireKept(String roomId) {
        if (journal.room(roomId).isEmpty()) {
            throw Problem.notFound("there is no such room");
        }
    }

    private static Presenter<?> finished(Presenter<?> room, int version) {
        History<?> history = room.history();
        if (!history.state().isOver()) {
            throw Problem.notFound("only a finished room can be looked back into");
        } else if (version < 1 || version > history.state().version()) {
            throw Problem.badRequest(
                    "version must be from 1 to " + history.state().version());
        }
        return room;
    }
}
