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
import java.util.function.Supplier;

/** What a room does by itself before anything is asked of it: reads what it missed, gives back downtime, and fires deadlines. */
final class Upkeep<S> {
    /** A deadline this near gets a timer. The sweep of stored deadlines comes round sooner than that. */
    static final long HORIZON_MS = 2_000;

    private static final int CONFLICT_RETRIES = 5;
    private static final CompletableFuture<?> DONE = completedFuture(true);

    private final Services services;
    private final History<S> history;
    private final Audience audience;
    /** After a failed commit, the journal may hold a step that this room has not seen. */
    private boolean doubtful;

    Upkeep(Services services, History<S> history, Audience audience) {
        this.services = services;
        this.history = history;
        this.audience = audience;
    }

    /** Runs the action on the room as it stands now, and again if another writer gets in first. */
    <T> CompletableFuture<T> upToDate(Supplier<CompletableFuture<T>> action) {
        if (services.peers().areSeveral() && !doubtful) {
            readMissedSteps();
        }
        return attempt(action, Long.MAX_VALUE, CONFLICT_RETRIES);
    }

    /**
     * For an action that appends, and so finds out by itself if the room was behind. Only a refusal needs checking.
     *
     * @param asOf later deadlines wait until after the action
     */
    <T> CompletableFuture<T> optimistically(Supplier<CompletableFuture<T>> action, long asOf) {
        CompletableFuture<T> first = attempt(action, asOf, CONFLICT_RETRIES);
        return !services.peers().areSeveral()
                ? first
                : first.exceptionallyCompose(failure -> Failures.isRefusal(failure) && readMissedSteps()
                        ? attempt(action, asOf, CONFLICT_RETRIES)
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
        return isNear(deadline) && !doubtful ? deadline : Long.MAX_VALUE;
    }

    /** A step that nobody asked for. */
    CompletableFuture<?> act(long at, List<Event> events) {
        return history.append(at, null, null, events).thenAccept(step -> audience.tell(step, null));
    }

    Referee<S> referee(long now, long arrivedAt, long lagMs) {
        var context = new Context(now, history.room().seed(), arrivedAt);
        return new Referee<>(history.state(), context, lagMs, audience::presenceOf, () -> Ids.next(now));
    }

    private boolean isNear(long time) {
        return time - history.now() <= HORIZON_MS;
    }

    private <T> CompletableFuture<T> attempt(Supplier<CompletableFuture<T>> action, long asOf, int retries) {
        return clearDoubt()
                .thenCompose(done -> learnOfOutages())
                .thenCompose(done -> giveBackDowntime())
                .thenCompose(done -> fireDeadlines(asOf))
                .thenCompose(done -> action.get())
                .exceptionallyCompose(failure -> {
                    doubtful |= !Failures.isRefusal(failure) && !Failures.isReadersProblem(failure);
                    return Failures.isConflict(failure) && retries > 0
                            ? attempt(action, asOf, retries - 1)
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
            step.mover().ifPresent(audience::countAbsenceAfresh);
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
        return act(history.now(), List.of(new Resumed(gap)));
    }

    private CompletableFuture<?> fireDeadlines(long asOf) {
        long now = history.now();
        if (history.state().deadline() > Math.min(now, asOf)) {
            return DONE;
        }
        Optional<ComputerSeat> computer = history.state().computerToMove();
        if (computer.isPresent()) {
            return moveFor(computer.get());
        }
        List<Event> events = referee(now, now, 0).expire();
        if (events.isEmpty()) {
            throw new IllegalStateException(history.room().game() + " does nothing at its deadline");
        }
        return act(now, events).thenCompose(done -> fireDeadlines(asOf));
    }

    private CompletableFuture<?> moveFor(ComputerSeat computer) {
        RoomState<S> state = history.state();
        return services.thinking()
                .choose(state.game().computer().orElseThrow(), state.position(), computer.level())
                .thenComposeAsync(
                        command -> {
                            long now = history.now();
                            var move = (Decision.Accepted) referee(now, now, 0).decide(computer.seat(), command);
                            return history.append(now, computer.seat(), null, move.events());
                        },
                        services.workers().executor())
                .thenAccept(step -> audience.tell(step, null));
    }
}
