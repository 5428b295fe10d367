package dev.parlor.rooms.runtime;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.events.Event;
import dev.parlor.platform.storage.Ids;
import dev.parlor.platform.time.Uptime;
import dev.parlor.rooms.audience.Audience;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.pools.ComputerPool;
import dev.parlor.rooms.rules.ComputerSeat;
import dev.parlor.rooms.rules.Lag;
import dev.parlor.rooms.rules.Referee;
import dev.parlor.rooms.rules.RoomState;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a room does by itself before anything is asked of it: reads what it missed, gives back downtime, and fires deadlines. */
final class Upkeep<S> {
    /** A deadline this near gets a timer. The sweep of stored deadlines comes round sooner than that. */
    static final long HORIZON_MS = 2_000;

    /** A move that came in time may still be waiting on its player's server, so the others leave a deadline to it for this long. */
    private static final long GRACE_MS = 8_000;

    private static final int CONFLICT_RETRIES = 5;
    private static final CompletableFuture<?> DONE = completedFuture(true);

    private final History<S> history;
    private final Audience audience;
    private final StepWriter<S> writer;
    private final Uptime uptime;
    private final ComputerPool computers;
    private final Executor roomThreads;
    private final boolean isShared;
    private final Clock clock;

    /** Tasks run in the order posted, and fire only what was due by then. So a command that arrived in time is never overtaken. */
    private long taskPostedAt = Long.MAX_VALUE;

    /** After a failed commit, the journal may hold a step that this room has not seen. */
    private boolean doubtful;

    /** A room is shared if other servers may write to it too. */
    Upkeep(
            History<S> history,
            Audience audience,
            StepWriter<S> writer,
            Uptime uptime,
            ComputerPool computers,
            Executor roomThreads,
            boolean isShared,
            Clock clock) {
        this.history = history;
        this.audience = audience;
        this.writer = writer;
        this.uptime = uptime;
        this.computers = computers;
        this.roomThreads = roomThreads;
        this.isShared = isShared;
        this.clock = clock;
    }

    void beginTask(long postedAt) {
        taskPostedAt = postedAt;
    }

    long now() {
        return history.now(clock);
    }

    /** Runs the action on the room as it stands now, and again if another writer gets in first. */
    <T> CompletableFuture<T> upToDate(Supplier<CompletableFuture<T>> action) {
        if (isShared && !doubtful) {
            writer.catchUp();
        }
        return attempt(action, graceMs(), CONFLICT_RETRIES);
    }

    /** For an action that appends, and so finds out by itself if the room was behind. Only a refusal needs checking. */
    <T> CompletableFuture<T> optimistically(Supplier<CompletableFuture<T>> action) {
        CompletableFuture<T> first = attempt(action, 0, CONFLICT_RETRIES);
        return !isShared
                ? first
                : first.exceptionallyCompose(failure -> Failures.isRefusal(failure) && writer.catchUp()
                        ? attempt(action, 0, CONFLICT_RETRIES)
                        : failedFuture(failure));
    }

    CompletableFuture<?> catchUpTo(int version) {
        return history.state().version() < version ? upToDate(() -> completedFuture(true)) : DONE;
    }

    /** The stored wake-up time has come, but the deadline may have moved away since it was stored. */
    CompletableFuture<?> putOffWakeUp(long storedAt) {
        return history.state().isOver() || isNear(history.state().deadline()) ? DONE : writer.storeDeadline(storedAt);
    }

    /** Unless it is beyond the horizon. While the database fails, the sweep retries at its own pace. */
    long nextDeadline() {
        long deadline = history.state().deadline();
        return isNear(deadline) && !doubtful ? deadline + graceMs() : Long.MAX_VALUE;
    }

    /** A step that nobody asked for. */
    CompletableFuture<Boolean> act(Function<Referee<S>, List<Event>> decide) {
        long now = now();
        return writer.take(now, null, null, decide.apply(referee(now)));
    }

    Referee<S> referee(long now) {
        return referee(now, now, Lag.NONE);
    }

    Referee<S> refereeOf(Play play, long now) {
        return referee(
                now,
                movedOnByDowntime(play.arrivedAt(), now),
                new Lag(play.request().client().lagMs(), writer.delayMs()));
    }

    private Referee<S> referee(long now, long arrivedAt, Lag lag) {
        var context = new Context(now, history.room().seed(), arrivedAt);
        return new Referee<>(history.state(), context, lag, audience::presenceOf, () -> Ids.next(now));
    }

    /** The room's clocks have moved on by an outage, so a moment before it must move with them. */
    private long movedOnByDowntime(long moment, long now) {
        return moment >= now ? now : moment + uptime.downtime(moment, now);
    }

    private long graceMs() {
        return isShared && audience.areOnlyElsewhere(history.state().awaitedSeats()) ? GRACE_MS : 0;
    }

    private boolean isNear(long time) {
        return time - now() <= HORIZON_MS;
    }

    private <T> CompletableFuture<T> attempt(Supplier<CompletableFuture<T>> action, long graceMs, int retries) {
        return clearDoubt()
                .thenCompose(done -> learnOfOutages())
                .thenCompose(done -> giveBackDowntime())
                .thenCompose(done -> fireDeadlines(graceMs))
                .thenCompose(done -> action.get())
                .exceptionallyCompose(failure -> {
                    doubtful |= !Failures.isRefusal(failure) && !Failures.isReadersProblem(failure);
                    return Failures.isConflict(failure) && retries > 0
                            ? attempt(action, graceMs, retries - 1)
                            : failedFuture(failure);
                });
    }

    private CompletableFuture<?> clearDoubt() {
        if (!doubtful) {
            return DONE;
        }
        return writer.sync().thenRun(() -> {
            writer.catchUp();
            doubtful = false;
        });
    }

    private CompletableFuture<?> learnOfOutages() {
        return uptime.isCurrent() ? DONE : uptime.beat().whenCompleteAsync((done, failure) -> {}, roomThreads);
    }

    private CompletableFuture<?> giveBackDowntime() {
        RoomState<S> state = history.state();
        long gap = state.isOver() ? 0 : uptime.downtime(state.lastStepAt(), now());
        if (gap == 0) {
            return DONE;
        }
        history.seats().players().keySet().forEach(audience::countAbsenceAfresh);
        return writer.resume(gap);
    }

    private CompletableFuture<?> fireDeadlines(long graceMs) {
        if (history.state().deadline() > movedOnByDowntime(taskPostedAt, now()) - graceMs) {
            return DONE;
        }
        Optional<ComputerSeat> computer = history.state().computerToMove();
        return computer.isPresent()
                ? moveFor(computer.get())
                : act(Referee::expire).thenCompose(done -> fireDeadlines(graceMs));
    }

    private CompletableFuture<?> moveFor(ComputerSeat computer) {
        RoomState<S> state = history.state();
        String opponent = history.seats().players().getOrDefault(1 - computer.seat(), "");
        return computers
                .choose(opponent, state.rules().computer().orElseThrow(), state.position(), computer)
                .thenComposeAsync(
                        command -> {
                            long now = now();
                            var move = (Decision.Accepted) referee(now).decide(computer.seat(), command);
                            return writer.take(now, computer.seat(), null, move.events());
                        },
                        roomThreads);
    }
}
