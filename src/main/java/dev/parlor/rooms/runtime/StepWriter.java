package dev.parlor.rooms.runtime;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Resumed;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.peers.Peers;
import dev.parlor.rooms.audience.Audience;
import dev.parlor.rooms.audience.Request;
import dev.parlor.rooms.journal.Append;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.StoredStep;
import dev.parlor.rooms.rules.Clocks;
import dev.parlor.rooms.rules.RoomEvent;
import dev.parlor.rooms.rules.RoomState;
import dev.parlor.rooms.rules.Seats;
import dev.parlor.rooms.rules.Step;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Stores one room's steps. Only once a step is durable does the room move on, and its audience hear of it. */
final class StepWriter<S> {
    /** A commit that takes this long is given back by a step of its own. A shorter wait is forgiven as lag. */
    private static final long LONG_DELAY_MS = Clocks.MOST_LAG_MS;

    private static final CompletableFuture<Boolean> DONE = completedFuture(true);

    private final History<S> history;
    private final Audience audience;
    private final Function<Append, CompletableFuture<Void>> commit;
    private final StepEffects effects;
    private final Quotas quotas;
    private final Peers peers;
    private final Clock clock;

    /** The stored wake-up time is no later than this. */
    private long storedWakeAt;

    /** How long the last move took to be told here. */
    private long delayMs;

    /** A commit completes on a thread of the rooms. */
    StepWriter(
            History<S> history,
            long storedWakeAt,
            Audience audience,
            Function<Append, CompletableFuture<Void>> commit,
            StepEffects effects,
            Quotas quotas,
            Peers peers,
            Clock clock) {
        this.history = history;
        this.storedWakeAt = storedWakeAt;
        this.audience = audience;
        this.commit = commit;
        this.effects = effects;
        this.quotas = quotas;
        this.peers = peers;
        this.clock = clock;
    }

    long delayMs() {
        return delayMs;
    }

    /** A seat's command, whose step answers the request if there is one. The seat is null when the room acts by itself. */
    CompletableFuture<Boolean> take(long at, @Nullable Integer seat, @Nullable Request request, List<Event> events) {
        var step = new Step(history.state().version() + 1, at, seat, request == null ? null : request.id(), events);
        long submittedAt = clock.millis();
        return store(step, request).thenCompose(stored -> {
            long tookMs = clock.millis() - submittedAt;
            audience.tell(step, request);
            return seat == null || step.mover().isPresent() ? giveBackDelay(tookMs) : DONE;
        });
    }

    /** For a player who comes back to the room. */
    CompletableFuture<Boolean> followProgress(String playerId) {
        boolean plays = !history.state().isOver() && history.seats().seatOf(playerId) != null;
        List<Event> events = plays ? effects.missedProgress(history, playerId) : List.of();
        return events.isEmpty() ? DONE : take(history.now(clock), null, null, events);
    }

    /** Gives the free seat to whoever asked, and leaves their request unanswered. */
    CompletableFuture<?> seat(Request request) {
        int seat = history.state().table().invitedSeat();
        var step = new Step(
                history.state().version() + 1,
                history.now(clock),
                seat,
                request.id(),
                List.of(new RoomEvent.Joined(seat)));
        return store(step, request).thenRun(() -> audience.tell(step, null));
    }

    /** Nobody could answer the last step while it was being stored, so that time is charged to nobody. */
    CompletableFuture<Boolean> giveBackDelay(long tookMs) {
        boolean isLong = tookMs >= LONG_DELAY_MS && history.state().isTimeRunning();
        delayMs = isLong ? 0 : Math.max(0, tookMs);
        return isLong ? resume(tookMs) : DONE;
    }

    CompletableFuture<Boolean> resume(long gapMs) {
        var step = new Step(history.state().version() + 1, history.now(clock), null, null, List.of(new Resumed(gapMs)));
        return store(step, null).thenApply(stored -> {
            audience.tell(step, null);
            return true;
        });
    }

    /** Takes in and tells the steps that others stored, and returns whether there were any. */
    boolean catchUp() {
        int before = history.state().version();
        history.catchUp(step -> {
            storedWakeAt = Long.MAX_VALUE;
            audience.tell(step, null);
            step.mover().ifPresent(seat -> {
                audience.countAbsenceAfresh(seat);
                delayMs = history.now(clock) - step.at();
            });
        });
        return history.state().version() > before;
    }

    CompletableFuture<Void> storeDeadline(long inPlaceOf) {
        long deadline = history.state().deadline();
        var append = new Append();
        append.putOffWakeUp(history.room().id(), inPlaceOf, deadline);
        // Whether or not it is stored, and even if the answer is lost, the stored time is no later than this.
        storedWakeAt = deadline;
        return commit.apply(append);
    }

    /** Notes that this room is the answer to a request to create. */
    CompletableFuture<Void> storeAsAnswerTo(Request request) {
        var append = new Append();
        append.answer(request.client().playerId(), request.id(), history.room().id());
        return commit.apply(append);
    }

    /** Completes once all that is in the database is on disk too. */
    CompletableFuture<Void> sync() {
        return commit.apply(new Append());
    }

    private CompletableFuture<Void> store(Step step, @Nullable Request request) {
        String room = history.room().id();
        RoomState<S> next = history.state().after(step);
        var append = new Append();
        append.step(new StoredStep(
                room, step.version(), step.at(), step.seat(), step.requestId(), Json.write(step.events())));
        Seats nextSeats = changeSeats(step, request, append);
        effects.add(history, step, next, append);
        // A deadline that only moves away is left as stored, and put off when it comes up: most moves update no row.
        // That takes knowing what is stored, which one of several servers does not.
        long wakeAt = peers.areSeveral() ? next.deadline() : Math.min(storedWakeAt, next.deadline());
        if (peers.areSeveral() ? !next.isOver() : wakeAt < storedWakeAt) {
            append.wakeAt(room, wakeAt);
        }
        if (request != null) {
            quotas.chargeStorage(request.client().playerId(), append);
        }
        return commit.apply(append).thenRun(() -> {
            history.add(step, next, nextSeats);
            storedWakeAt = wakeAt;
            peers.tell(new Relay.Stepped(room, step.version()));
        });
    }

    private Seats changeSeats(Step step, @Nullable Request request, Append append) {
        String room = history.room().id();
        Seats changed = history.seats();
        for (Event event : step.events()) {
            if (event instanceof RoomEvent.Joined joined && request != null) {
                String player = request.client().playerId();
                changed = changed.with(joined.seat(), player);
                append.seat(room, joined.seat(), player);
                if (history.state().waitsForQuickMatch()) {
                    append.waitFor(room, null);
                    append.answer(player, request.id(), room);
                }
            } else if (event instanceof RoomEvent.SeatFreed freed) {
                changed = changed.without(freed.seat());
                append.unseat(room, freed.seat());
            }
        }
        return changed;
    }
}
