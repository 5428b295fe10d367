package dev.parlor.room;

import dev.parlor.http.Problem;
import dev.parlor.limits.Rate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Looks back into finished rooms. It folds their steps on the caller's thread, so that no room waits for it. */
@Component
record Replays(RoomAccess access, Services services) {
    Snapshot snapshotAt(String roomId, @Nullable String playerId, int version) {
        requireKept(roomId);
        return snapshotAt(access.<History<?>>read(roomId, playerId, room -> finished(room.history, version)), version);
    }

    Messages.PastSteps steps(String roomId, @Nullable String playerId, String address) {
        Problem.unlessAllowed(services.limits(), Rate.STEP_LISTS, address);
        requireKept(roomId);
        return access.read(roomId, playerId, room -> room.presenter.pastSteps(playerId));
    }

    /** A room that someone follows stays in memory, even once its steps have been cleaned up. */
    private void requireKept(String roomId) {
        if (services.journal().room(roomId).isEmpty()) {
            throw Problem.notFound("there is no such room");
        }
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
