package dev.parlor.rooms.rules;

import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Resumed;
import dev.parlor.rooms.rules.RoomEvent.Created;
import dev.parlor.rooms.rules.RoomEvent.Joined;
import dev.parlor.rooms.rules.RoomEvent.RematchDeclined;
import dev.parlor.rooms.rules.RoomEvent.RematchOffered;
import dev.parlor.rooms.rules.RoomEvent.RematchWithdrawn;
import dev.parlor.rooms.rules.RoomEvent.Rematched;
import dev.parlor.rooms.rules.RoomEvent.ScoreReset;
import dev.parlor.rooms.rules.RoomEvent.SeatFreed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a room's state that is not the game's.
 *
 * @param moves how many each seat has made
 * @param idleSince the last move or change of seats, moved on by any downtime since
 * @param rematchOffer the seat whose offer stands
 * @param next the room of the rematch
 */
public record Table(
        int freeSeats,
        List<Integer> moves,
        long idleSince,
        @Nullable Outcome result,
        Series series,
        @Nullable Integer rematchOffer,
        @Nullable String next) {

    static Table empty(int seats) {
        return new Table(seats, Collections.nCopies(seats, 0), 0, null, Series.FRESH, null, null);
    }

    public Status status() {
        return result != null ? Status.OVER : freeSeats > 0 ? Status.WAITING : Status.PLAYING;
    }

    /** While a seat is free, it is the one that the creator left. */
    public int invitedSeat() {
        return 1 - series.creatorSeat();
    }

    boolean bothHaveMoved() {
        return !moves.contains(0);
    }

    Table after(Step step) {
        Table table = this;
        Integer mover = step.mover().orElse(null);
        if (mover != null) {
            var counted = new ArrayList<>(moves);
            counted.set(mover, moves.get(mover) + 1);
            table = new Table(freeSeats, List.copyOf(counted), step.at(), result, series, rematchOffer, next);
        }
        for (Event event : step.events()) {
            table = table.after(event, step.at());
        }
        return table;
    }

    private Table after(Event event, long at) {
        if (event instanceof Created created) {
            return scored(null, created.series().orElse(Series.FRESH));
        } else if (event instanceof Joined) {
            return seated(freeSeats - 1, at);
        } else if (event instanceof SeatFreed) {
            return seated(freeSeats + 1, at);
        } else if (event instanceof Resumed resumed) {
            return seated(freeSeats, idleSince + resumed.gapMs());
        } else if (event instanceof Finished finished) {
            return scored(finished.outcome(), series.after(finished.outcome()));
        } else if (event instanceof ScoreReset) {
            return scored(result, series.reset());
        } else if (event instanceof RematchOffered offered) {
            return rematching(offered.seat(), null);
        } else if (event instanceof RematchWithdrawn || event instanceof RematchDeclined) {
            return rematching(null, null);
        }
        return event instanceof Rematched rematched ? rematching(null, rematched.room()) : this;
    }

    private Table seated(int free, long idle) {
        return new Table(free, moves, idle, result, series, rematchOffer, next);
    }

    private Table scored(@Nullable Outcome outcome, Series score) {
        return new Table(freeSeats, moves, idleSince, outcome, score, rematchOffer, next);
    }

    private Table rematching(@Nullable Integer offer, @Nullable String room) {
        return new Table(freeSeats, moves, idleSince, result, series, offer, room);
    }
}
