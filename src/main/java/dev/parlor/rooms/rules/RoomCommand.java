package dev.parlor.rooms.rules;

import dev.parlor.engine.events.Command;

/** What a player may ask of any room, whatever its game. */
public sealed interface RoomCommand extends Command {
    record Resign() implements RoomCommand {}

    /** Calls off an online game in which somebody has yet to move. */
    record Abort() implements RoomCommand {}

    /** Takes the win from an opponent who has gone or does not move. */
    record Claim() implements RoomCommand {}

    /** The inviter sends whoever joined back to watching. */
    record FreeSeat() implements RoomCommand {}

    /** Offers a draw, or accepts the offer. */
    record Draw() implements RoomCommand {}

    record DeclineDraw() implements RoomCommand {}

    /** Undoes one's last move against the computer, and asks a person for that. */
    record TakeBack() implements RoomCommand {}

    record AcceptTakeBack() implements RoomCommand {}

    record DeclineTakeBack() implements RoomCommand {}

    /** The commands that a finished room still takes. */
    sealed interface OfSeries extends RoomCommand {}

    /** Offers a rematch, or accepts the offer. */
    record Rematch() implements OfSeries {}

    /** Withdraws one's own offer, or turns down the other's. */
    record DeclineRematch() implements OfSeries {}

    record Restart() implements OfSeries {}

    record ResetScore() implements OfSeries {}
}
