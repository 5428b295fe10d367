package dev.parlor.room;

import dev.parlor.engine.Command;

/** What a player may ask of any room, whatever its game. */
sealed interface RoomCommand extends Command {
    record Resign() implements RoomCommand {}

    /** Takes the win from an opponent who has gone or does not move. */
    record Claim() implements RoomCommand {}

    /** The inviter sends whoever joined back to watching. */
    record FreeSeat() implements RoomCommand {}

    /** Offers a rematch, or accepts the offer. */
    record Rematch() implements RoomCommand {}

    /** Withdraws one's own offer, or turns down the other's. */
    record DeclineRematch() implements RoomCommand {}

    record Restart() implements RoomCommand {}

    record ResetScore() implements RoomCommand {}
}
