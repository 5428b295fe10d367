package dev.parlor.rooms.runtime;

import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.rooms.rules.FinishedRoom;

/** Stores a result. It is called in the transaction of the room's last step, so both are stored or neither. */
public interface ResultRecorder {
    void record(FinishedRoom room);

    void beginAttempt(String roomId, String playerId, Leaderboard board, long at);
}
