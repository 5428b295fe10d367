package dev.parlor.rooms.runtime;

import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.storage.Write;
import dev.parlor.rooms.rules.FinishedRoom;

/** Stores results. Each is written in the transaction of its room's last step, so both are stored or neither. */
public interface ResultRecorder extends Write.Writer<FinishedRoom> {

    void beginAttempt(String roomId, String playerId, Leaderboard board, long at);
}
