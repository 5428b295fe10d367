package dev.parlor.rooms.runtime;

import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parlor.engine.events.Command;
import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.rooms.journal.Append;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.pools.RoomThreads;
import dev.parlor.rooms.rules.RefusedException;
import dev.parlor.rooms.rules.RoomCommand;
import dev.parlor.rooms.rules.RoomState;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Holds what one player does in rooms to its limits. */
@Component
record Quotas(Limits limits, Journal journal, RoomThreads threads) {
    /** Counts one more, and then goes on, on a thread of the rooms. None of them waits for Redis meanwhile. */
    <T> CompletableFuture<T> within(Rate rate, String who, Supplier<CompletableFuture<T>> work) {
        CompletableFuture<Boolean> allowed = limits.ask(rate, who);
        Function<Boolean, CompletableFuture<T>> goOn =
                yes -> yes ? work.get() : failedFuture(RefusedException.tooMany(rate.explanation()));
        return allowed.isDone() ? allowed.thenCompose(goOn) : allowed.thenComposeAsync(goOn, threads.executor());
    }

    void chargeStorage(String playerId, Append append) {
        limits.spend(Rate.STORED_CHARACTERS, playerId, append.characters());
    }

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

    /** A room that has all the steps it may can still be restarted. */
    void requireFor(Command command, String playerId, RoomState<?> state, int seat) {

        requireStorage(playerId);
        boolean restarts = command instanceof RoomCommand.Restart;
        if (!restarts && limits.reached(Count.STEPS_IN_ROOM, () -> state.stepsBesideRival(seat))) {
            throw RefusedException.tooMany(Count.STEPS_IN_ROOM.explanation());
        } else if (state.isOver() && (restarts || command instanceof RoomCommand.Rematch)) {
            requireFreeSeat(playerId);
        }
    }
}
