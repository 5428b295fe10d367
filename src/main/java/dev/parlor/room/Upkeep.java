package dev.parlor.room;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Event;
import dev.parlor.engine.Resumed;
import dev.parlor.storage.Ids;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a room does by itself before anything is asked of it: reads what it missed, gives back downtime, and fires deadlines. */
final class Upkeep<S> {
    /** A deadline this near gets a timer. The sweep of stored deadlines comes round sooner than that. */
    static final long HORIZON_MS = 2_000;

    /** A commit that takes this long is given back by a step of its own. A shorter wait is forgiven as lag. */
    private static final long LONG_DELAY_MS = Clocks.MOST_LAG_MS;

    /** A move that came in time may still be waiting on its player's server, so the others leave a deadline to it for this long. */
    private static final long GRACE_MS = 8_000;

    private static final int CONFLICT_RETRIES = 5;
    private static final CompletableFuture<?> DONE = completedFuture(true);

    private final Services services;
    private final History<S> history;
    private final Audience audience;

    /** Tasks run in the order posted, and fire only what was due by then. So a command that arrived in time is never overtaken. */
    private final LongSupplier taskPostedAt;

    /** How long the last move took to be told here. */
    private long delayMs;
    /** After a failed commit, the journal may hold a step that this room has not seen. */
    private boolean doubtful;

    Upkeep(Services services, History<S> history, Audience audience, LongSupplier taskPostedAt) {
        this.taskPostedAt = taskPostedAt;
        this.services = services;
        this.history = history;
        this.audience = audience;
    }

    /** Runs the action on the room as it stands now, and again if another writer gets in first. */
    <T> CompletableFuture<T> upToDate(Supplier<CompletableFuture<T>> action) {
        if (services.peers().areSeveral() && !doubtful) {
            readMissedSteps();
        }
        return attempt(action, graceMs(), CONFLICT_RETRIES);
    }

    /** For an action that appends, and so finds out by itself if the room was behind. Only a refusal needs checking. */
    <T> CompletableFuture<T> optimistically(Supplier<CompletableFuture<T>> action) {
        CompletableFuture<T> first = attempt(action, 0, CONFLICT_RETRIES);
        return !services.peers().areSeveral()
                ? first
                : first.exceptionallyCompose(failure -> Failures.isRefusal(failure) && readMissedSteps()
                        ? attempt(action, 0, CONFLICT_RETRIES)
                        : failedFuture(failure));
    }

    CompletableFuture<?> catchUpTo(int version) {
        return history.state().version() < version ? upToDate(() -> completedFuture(true)) : DONE;
    }

    /** The stored wake-up time has come, but the deadline may have moved away since it was stored. */
    CompletableFuture<?> putOffWakeUp(long storedAt) {
        return history.state().isOver() || isNear(history.state().deadline()) ? DONE : history.storeDeadline(storedAt);
    }

    /** Unless it is beyond the horizon. While the database fails, the sweep retries at its own pace. */
    long nextDeadline() {
        long deadline = history.state().deadline();
        return isNear(deadline) && !doubtful ? deadline + graceMs() : Long.MAX_VALUE;
    }

    /** A step that nobody asked for. */
    CompletableFuture<?> act(long at, List<Event> events) {
        return take(at, null, null, events);
    }

    /** Stores a step, and tells of it. */
    CompletableFuture<?> take(long at, @Nullable Integer seat, @Nullable Request request, List<Event> events) {
        long submittedAt = services.clock().millis();
        return history.append(at, seat, request, events).thenCompose(step -> {
            audience.tell(step, request);
            boolean wasAwaited = seat == null || step.mover().isPresent();
            return (wasAwaited ? giveBackDelay(submittedAt) : DONE).thenApply(done -> true);
        });
    }

    /** Nobody could answer the last step while it was being stored, so that time is charged to nobody. */
    CompletableFuture<?> giveBackDelay(long submittedAt) {
        long took = Math.max(0, services.clock().millis() - submittedAt);
        boolean isLong = took >= LONG_DELAY_MS && history.state().isTimeRunning();
        delayMs = isLong ? 0 : took;
        return isLong ? resume(took) : DONE;
    }

    Referee<S> referee(long now) {
        return referee(now, now, Lag.NONE);
    }

    Referee<S> refereeOf(Play play, long now) {
        return referee(
                now,
                movedOnByDowntime(play.arrivedAt(), now),
                new Lag(play.request().client().lagMs(), delayMs));
    }

    private Referee<S> referee(long now, long arrivedAt, Lag lag) {
        var context = new Context(now, history.room().seed(), arrivedAt);
        return new Referee<>(history.state(), context, lag, audience::presenceOf, () -> Ids.next(now));
    }

    /** The room's clocks have moved on by an outage, so a moment before it must move with them. */
    private long movedOnByDowntime(long moment, long now) {
        return moment >= now ? now : moment + services.uptime().downtime(moment, now);
    }

    private long graceMs() {
        return services.peers().areSeveral()
                        && audience.areOnlyElsewhere(history.state().awaitedSeats())
                ? GRACE_MS
                : 0;
    }

    private CompletableFuture<?> resume(long gapMs) {
        return history.append(history.now(), null, null, List.of(new Resumed(gapMs)))
                .thenAccept(step -> audience.tell(step, null));
    }

    private boolean isNear(long time) {
        return time - history.now() <= HORIZON_MS;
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
        return history.sync().thenRun(() -> {
            readMissedSteps();
            doubtful = false;
        });
    }

    /** Returns whether there were any. */
    private boolean readMissedSteps() {
        int before = history.state().version();
        history.catchUp(step -> {
            audience.tell(step, null);
            step.mover().ifPresent(seat -> {
                audience.countAbsenceAfresh(seat);
                delayMs = history.now() - step.at();
            });
        });
        return history.state().version() > before;
    }

    private CompletableFuture<?> learnOfOutages() {
        return services.uptime().isCurrent()
                ? DONE
                : services.uptime()
                        .beat()
                        .whenCompleteAsync(
                                (done, failure) -> {}, services.workers().executor());
    }

    private CompletableFuture<?> giveBackDowntime() {
        RoomState<S> state = history.state();
        long gap = state.isOver() ? 0 : services.uptime().downtime(state.lastStepAt(), history.now());
        if (gap == 0) {
            return DONE;
        }
        history.seats().players().keySet().forEach(audience::countAbsenceAfresh);
        return resume(gap);
    }

    private CompletableFuture<?> fireDeadlines(long graceMs) {
        long now = history.now();
        if (history.state().deadline() > movedOnByDowntime(taskPostedAt.getAsLong(), now) - graceMs) {
            return DONE;
        }
        Optional<ComputerSeat> computer = history.state().computerToMove();
        if (computer.isPresent()) {
            return moveFor(computer.get());
        }
        List<Event> events = referee(now).expire();
        if (events.isEmpty()) {
            throw new IllegalStateException(history.room().game() + " does nothing at its deadline");
        }
        return act(now, events).thenCompose(done -> fireDeadlines(graceMs));
    }

    private CompletableFuture<?> moveFor(ComputerSeat computer) {
        RoomState<S> state = history.state();
        return services.thinking()
                .choose(
                        history.seats().players().getOrDefault(1 - computer.seat(), ""),
                        state.game().computer().orElseThrow(),
                        state.position(),
                        computer.level())
                .thenComposeAsync(
                        command -> {
                            long now = history.now();
                            var move = (Decision.Accepted) referee(now).decide(computer.seat(), command);
                            return history.append(now, computer.seat(), null, move.events());
                        },
                        services.workers().executor())
                .thenAccept(step -> audience.tell(step, null));
    }
}
