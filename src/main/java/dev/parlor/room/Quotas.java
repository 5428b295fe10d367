package dev.parlor.room;

import dev.parlor.engine.Command;
import dev.parlor.journal.Journal;
import dev.parlor.limits.Count;
import dev.parlor.limits.Limits;
import dev.parlor.limits.Rate;
import org.springframework.stereotype.Component;

/** Refuses a player who has all the rooms or stored steps that one player may. */
@Component
record Quotas(Limits limits, Journal journal) {
    void requireFreeSeat(String playerId) {
        if (limits.reached(Count.OPEN_ROOMS, () -> journal.countUnfinishedRoomsOf(playerId))) {
            throw RefusedException.tooMany(Count.OPEN_ROOMS.explanation());
        }
    }

    void requireStorage(String playerId) {
        if (limits.isSpent(Rate.STORED_CHARACTERS, playerId)) {
            throw RefusedException.tooMany(Rate.STORED_CHARACTERS.explanation());
        }
    }

    /** A player may always leave a game, and start a full room afresh. */
    void requireFor(Command command, String playerId, RoomState<?> state, int seat) {
        if (command instanceof RoomCommand.Resign || command instanceof RoomCommand.Abort) {
            return;
        }
        requireStorage(playerId);
        boolean restarts = command instanceof RoomCommand.Restart;
        if (!restarts && limits.reached(Count.STEPS_IN_ROOM, () -> state.stepsBesideRival(seat))) {
            throw RefusedException.tooMany(Count.STEPS_IN_ROOM.explanation());
        } else if (state.isOver() && (restarts || command instanceof RoomCommand.Rematch)) {
            requireFreeSeat(playerId);
        }
    }
}
