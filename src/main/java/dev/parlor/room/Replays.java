package dev.parlor.room;

import dev.parlor.http.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Looks back into finished rooms. It folds their steps on the caller's thread, so that no room waits for it. */
@Component
record Replays(RoomAccess access, Services services) {
    Snapshot snapshotAt(String roomId, @Nullable String playerId, int version) {
        return snapshotAt(access.<History<?>>read(roomId, playerId, room -> finished(room.history, version)), version);
    }

    private <S> Snapshot snapshotAt(History<S> finished, int version) {
        History<S> then = History.load(services, finished.book(), finished.room(), version);
        return new Presenter<>(then, services.players()).inHindsight();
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
