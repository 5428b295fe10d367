package dev.parlor.room;

import dev.parlor.engine.Board;

/** Stores a result. It is called in the transaction of the room's last step, so both are stored or neither. */
public interface ResultRecorder {
    void record(FinishedRoom room);

    void beginAttempt(String roomId, String playerId, Board board, long at);
}
