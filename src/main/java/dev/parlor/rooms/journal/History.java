package dev.parlor.rooms.journal;

import dev.parlor.engine.Scoring;
import dev.parlor.rooms.rules.FinishedRoom;
import dev.parlor.rooms.rules.RoomState;
import dev.parlor.rooms.rules.Rulebook;
import dev.parlor.rooms.rules.Seats;
import dev.parlor.rooms.rules.Step;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;

/** What one room's stored steps add up to. It only reads the journal. */
public final class History<S> {
    /** A look back folds at most this many steps. */
    private static final int STEPS_BETWEEN_CHECKPOINTS = 100;

    private final Journal journal;
    private final Rulebook<S> book;
    private final StoredRoom room;
    private final Scoring<S> scoring;
    private final AppliedRequests applied = new AppliedRequests();

    /** Earlier states by version. Readers on other threads start from them. */
    private final NavigableMap<Integer, RoomState<S>> checkpoints = new ConcurrentSkipListMap<>();

    private RoomState<S> state;
    private Seats seats;

    public History(Journal journal, Rulebook<S> book, StoredRoom room, Seats seats, Step first) {
        this(journal, book, room, seats, RoomState.start(book.mode(), first));
        applied.add(first);
    }

    private History(Journal journal, Rulebook<S> book, StoredRoom room, Seats seats, RoomState<S> state) {
        this.journal = journal;
        this.book = book;
        this.room = room;
        this.seats = seats;
        this.state = state;
        scoring = book.mode().scoring().apply(book.readOptions(room.options()));
    }

    /** From the first page of a room's steps. The caller adds the others. */
    public static <S> History<S> begin(Journal journal, Rulebook<S> book, StoredRoom room, List<Step> firstPage) {
        var history = new History<>(journal, book, room, new Seats(journal.seats(room.id())), firstPage.get(0));
        firstPage.subList(1, firstPage.size()).forEach(history::add);
        return history;
    }

    public StoredRoom room() {
        return room;
    }

    public Rulebook<S> book() {
        return book;
    }

    public RoomState<S> state() {
        return state;
    }

    public Seats seats() {
        return seats;
    }

    /** The clock's time, but never before the last step, should someone set the clock back. */
    public long now(Clock clock) {
        return Math.max(clock.millis(), state.lastStepAt());
    }

    public boolean hasApplied(String playerId, String requestId) {
        return applied.has(requestId, seats.heldBy(playerId));
    }

    /** May run on any thread. */
    public StepPages steps(int afterVersion, int upToVersion) {
        return new StepPages(journal, book, room.id(), afterVersion, upToVersion);
    }

    /** A finished room as it was after that step. May run on any thread. */
    public History<S> asOf(int version) {
        var checkpoint = checkpoints.floorEntry(version);
        StepPages pages = steps(checkpoint == null ? 0 : checkpoint.getKey(), version);
        History<S> then = checkpoint == null
                ? begin(journal, book, room, pages.next())
                : new History<>(journal, book, room, seats, checkpoint.getValue());
        pages.forEachRemaining(then::add);
        return then;
    }

    /** Whether there was a rematch, whose room has been cleaned up since. */
    public boolean nextIsGone() {
        String next = state.table().next();
        return next != null && journal.room(next).isEmpty();
    }

    /** Empty unless that state, of this room, is over. */
    public Optional<FinishedRoom> resultOf(RoomState<S> last) {
        return Optional.ofNullable(last.table().result())
                .map(outcome -> new FinishedRoom(
                        room.id(),
                        seats.players(),
                        outcome,
                        scoring.ranking(last.position(), last.mode(), outcome),
                        last.lastStepAt()));
    }

    public Scoring<S> scoring() {
        return scoring;
    }

    public Optional<FinishedRoom> result() {
        return resultOf(state);
    }

    /** Takes in the steps that were stored unknown to this room: by a commit whose answer was lost, or by another server. */
    public void catchUp(Consumer<Step> onStep) {
        var missed = new ArrayList<Step>();
        steps(state.version(), Integer.MAX_VALUE).forEachRemaining(missed::add);
        if (missed.stream().anyMatch(Step::changesSeats)) {
            seats = new Seats(journal.seats(room.id()));
        }
        for (Step step : missed) {
            add(step);
            onStep.accept(step);
        }
    }

    /** The step must be durable. */
    public void add(Step step) {
        add(step, state.after(step), seats);
    }

    /** For a step whose state has been worked out already. */
    public void add(Step step, RoomState<S> next, Seats nextSeats) {
        state = next;
        seats = nextSeats;
        applied.add(step);
        if (step.version() % STEPS_BETWEEN_CHECKPOINTS == 0) {
            checkpoints.put(step.version(), state);
        }
    }
}
