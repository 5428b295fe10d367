package dev.parlor.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.engine.Event;
import dev.parlor.engine.Finished;
import dev.parlor.engine.Outcome;
import dev.parlor.engine.ProgressChange;
import dev.parlor.journal.Append;
import dev.parlor.journal.StoredRoom;
import dev.parlor.journal.StoredStep;
import dev.parlor.json.Json;
import dev.parlor.limits.Rate;
import dev.parlor.room.RoomEvent.Joined;
import dev.parlor.room.RoomEvent.Rematched;
import dev.parlor.room.RoomEvent.SeatFreed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One room's journal and the state that it adds up to. The state moves on only once a step is durable. */
final class History<S> {
    /** A look back folds at most this many steps. */
    private static final int STEPS_BETWEEN_CHECKPOINTS = 100;

    private final Services services;
    private final Rulebook<S> book;
    private final StoredRoom room;
    /** For each request that was applied, a bit for each seat that used its id. */
    private final Map<String, Integer> applied = new HashMap<>();

    /** Earlier states by version. Readers on other threads start from them. */
    private final NavigableMap<Integer, RoomState<S>> checkpoints = new ConcurrentSkipListMap<>();

    private RoomState<S> state;
    private Seats seats;
    /** The stored wake-up time is no later than this. */
    private long storedWakeAt;

    History(Services services, Rulebook<S> book, Opener.Opened opened) {
        this(
                services,
                book,
                opened.room(),
                opened.seats(),
                RoomState.start(book.game(), book.mode(opened.room().mode()), opened.first()));
        storedWakeAt = state.deadline();
        remember(opened.first());
    }

    private History(Services services, Rulebook<S> book, StoredRoom room, Seats seats, RoomState<S> state) {
        this.services = services;
        this.book = book;
        this.room = room;
        this.seats = seats;
        this.state = state;
    }

    /** Each page is a task of its own in the read pool, so that a long room holds up nobody but its asker. */
    static <S> CompletableFuture<History<S>> load(Services services, Rulebook<S> book, StoredRoom room, String asker) {
        var pages = new StepPages(services.journal(), book, room.id(), 0, Integer.MAX_VALUE);
        return services.reads()
                .submit(asker, () -> begin(services, book, room, pages))
                .thenCompose(history -> history.readOn(pages, asker));
    }

    private static <S> History<S> begin(Services services, Rulebook<S> book, StoredRoom room, StepPages pages) {
        List<Step> steps = pages.next();
        var seats = new Seats(services.journal().seats(room.id()));
        var history = new History<>(services, book, new Opener.Opened(room, seats, steps.get(0)));
        steps.subList(1, steps.size()).forEach(history::apply);
        history.storedWakeAt = Long.MAX_VALUE;
        return history;
    }

    private CompletableFuture<History<S>> readOn(StepPages pages, String asker) {
        if (!pages.hasNext()) {
            return completedFuture(this);
        }
        return services.reads()
                .submit(asker, () -> {
                    pages.next().forEach(this::apply);
                    return this;
                })
                .thenComposeAsync(
                        same -> readOn(pages, asker), services.workers().executor());
    }

    /** A finished room as it was after that step. This may run on any thread. */
    History<S> asOf(int version) {
        var checkpoint = checkpoints.floorEntry(version);
        StepPages pages = steps(checkpoint == null ? 0 : checkpoint.getKey(), version);
        History<S> then = checkpoint == null
                ? begin(services, book, room, pages)
                : new History<>(services, book, room, seats, checkpoint.getValue());
        pages.forEachRemaining(then::apply);
        return then;
    }

    StoredRoom room() {
        return room;
    }

    Rulebook<S> book() {
        return book;
    }

    RoomState<S> state() {
        return state;
    }

    Seats seats() {
        return seats;
    }

    /** The clock, but never before the last step, should someone set the clock back. */
    long now() {
        return Math.max(services.clock().millis(), state.lastStepAt());
    }

    boolean hasApplied(String playerId, String requestId) {
        int seatBits = applied.getOrDefault(requestId, 0);
        return seats.players().entrySet().stream()
                .anyMatch(seat -> seat.getValue().equals(playerId) && (seatBits & (1 << seat.getKey())) != 0);
    }

    /** Reads only the journal, and so may run on any thread. */
    StepPages steps(int afterVersion, int upToVersion) {
        return new StepPages(services.journal(), book, room.id(), afterVersion, upToVersion);
    }

    /** Whether there was a rematch, whose room has been cleaned up since. */
    boolean nextIsGone() {
        String next = state.table().next();
        return next != null && services.journal().room(next).isEmpty();
    }

    Optional<FinishedRoom> finished() {
        return Optional.ofNullable(state.table().result()).map(outcome -> finished(state, outcome));
    }

    /** Takes in the steps that were stored unknown to this room: by a commit whose answer was lost, or by another writer. */
    void catchUp(Consumer<Step> onStep) {
        var missed = new ArrayList<Step>();
        steps(state.version(), Integer.MAX_VALUE).forEachRemaining(missed::add);
        if (missed.stream().anyMatch(Presenter::changesSeats)) {
            seats = new Seats(services.journal().seats(room.id()));
        }
        for (Step step : missed) {
            storedWakeAt = Long.MAX_VALUE;
            apply(step);
            onStep.accept(step);
        }
    }

    /** Stores the next step with all that follows from it. The request is null when the room acts by itself. */
    CompletableFuture<Step> append(long at, @Nullable Integer seat, @Nullable Request request, List<Event> events) {
        var step = new Step(state.version() + 1, at, seat, request == null ? null : request.id(), events);
        RoomState<S> next = state.after(step);
        var append = new Append();
        append.step(new StoredStep(room.id(), step.version(), at, seat, step.requestId(), Json.write(events)));
        Seats nextSeats = changeSeats(events, request, append);
        addConsequences(step, next, append);
        // A deadline that only moves away is left as stored, and put off when it comes up: most moves update no row.
        // That takes knowing what is stored, which one of several servers does not.
        boolean isShared = services.peers().areSeveral();
        long wakeAt = isShared ? next.deadline() : Math.min(storedWakeAt, next.deadline());
        if (isShared ? !next.isOver() : wakeAt < storedWakeAt) {
            append.wakeAt(room.id(), wakeAt);
        }
        if (request != null) {
            services.limits().spend(Rate.STORED_CHARACTERS, request.client().playerId(), append.characters());
        }
        return commit(append).thenApply(durable -> {
            state = next;
            seats = nextSeats;
            storedWakeAt = wakeAt;
            remember(step);
            services.peers().tell(new Relay.Stepped(room.id(), step.version()));
            return step;
        });
    }

    CompletableFuture<Void> storeDeadline(long inPlaceOf) {
        long deadline = state.deadline();
        var append = new Append();
        append.putOffWakeUp(room.id(), inPlaceOf, deadline);
        // Whether or not it is stored, and even if the answer is lost, the stored time is no later than this.
        storedWakeAt = deadline;
        return commit(append);
    }

    /** Notes that this room is the answer to a request to create. */
    CompletableFuture<Void> storeAsAnswerTo(Request request) {
        var append = new Append();
        append.answer(request.client().playerId(), request.id(), room.id());
        return commit(append);
    }

    /** Completes once all that is in the database is on disk too. */
    CompletableFuture<Void> sync() {
        return commit(new Append());
    }

    private CompletableFuture<Void> commit(Append append) {
        return services.journal()
                .append(append)
                .whenCompleteAsync((durable, failure) -> {}, services.workers().executor());
    }

    private Seats changeSeats(List<Event> events, @Nullable Request request, Append append) {
        Seats changed = seats;
        for (Event event : events) {
            if (event instanceof Joined joined && request != null) {
                changed = changed.with(joined.seat(), request.client().playerId());
                append.seat(room.id(), joined.seat(), request.client().playerId());
                if (state.waitsForQuickMatch()) {
                    append.waitFor(room.id(), null);
                    append.answer(request.client().playerId(), request.id(), room.id());
                }
            } else if (event instanceof SeatFreed freed) {
                changed = changed.without(freed.seat());
                append.unseat(room.id(), freed.seat());
            }
        }
        return changed;
    }

    private void addConsequences(Step step, RoomState<S> next, Append append) {
        var changes = new ArrayList<ProgressChange>(0);
        for (Event event : step.events()) {
            if (event instanceof Finished finished) {
                FinishedRoom result = finished(next, finished.outcome());
                append.finish(room.id(), step.at());
                services.hooks().finish(room, state.mode(), result, append);
                append.alongside(() -> services.results().record(result));
            } else if (event instanceof Rematched rematched) {
                services.opener().rematch(book, room, next, seats, rematched.room(), append);
            }
            if (!(event instanceof RoomEvent)) {
                book.game().attemptBegunBy(event, next.position()).ifPresent(board -> {
                    String player = seats.first();
                    append.alongside(() -> services.results().beginAttempt(room.id(), player, board, step.at()));
                });
                changes.addAll(book.game().progressChanges(event, next.position()));
            }
        }
        if (!changes.isEmpty()) {
            String player = seats.first();
            append.alongside(() -> services.progress().apply(player, room.game(), changes));
        }
    }

    private FinishedRoom finished(RoomState<S> last, Outcome outcome) {
        var ranking = book.game().ranking(last.position(), last.mode(), outcome);
        return new FinishedRoom(room.id(), seats.players(), outcome, ranking, last.lastStepAt());
    }

    private void apply(Step step) {
        state = state.after(step);
        remember(step);
    }

    private void remember(Step step) {
        if (step.version() % STEPS_BETWEEN_CHECKPOINTS == 0) {
            checkpoints.put(step.version(), state);
        }
        if (step.requestId() != null && step.seat() != null) {
            applied.merge(step.requestId(), 1 << step.seat(), (these, those) -> these | those);
        }
        for (Event event : step.events()) {
            if (event instanceof SeatFreed freed) {
                applied.replaceAll((request, seatBits) -> seatBits & ~(1 << freed.seat()));
            }
        }
    }
}
