package dev.parlor.rooms.journal;

import dev.parlor.platform.storage.Write;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A step and all that must commit with it or not at all. */
public final class Append {
    record NewRoom(StoredRoom room, long wakeAt) {}

    record Seat(String room, int seat, @Nullable String playerId) {}

    record Wake(
            String room, @Nullable Long wakeAt, @Nullable Long finishedAt) {}

    record Delay(String room, long from, long to) {}

    record Wait(String room, @Nullable String matchKey) {}

    record Answer(String playerId, String requestId, String room) {}

    final List<NewRoom> rooms = new ArrayList<>(0);
    final List<StoredStep> steps = new ArrayList<>(1);
    final List<Seat> seats = new ArrayList<>(0);
    final List<Wake> wakes = new ArrayList<>(0);
    final List<Delay> delays = new ArrayList<>(0);
    final List<Wait> waits = new ArrayList<>(0);
    final List<Answer> answers = new ArrayList<>(0);
    final List<Write<?>> alongside = new ArrayList<>(0);

    public void open(StoredRoom room, long wakeAt) {
        rooms.add(new NewRoom(room, wakeAt));
    }

    public void step(StoredStep step) {
        steps.add(step);
    }

    public void seat(String room, int seat, String playerId) {
        seats.add(new Seat(room, seat, playerId));
    }

    public void unseat(String room, int seat) {
        seats.add(new Seat(room, seat, null));
    }

    public void wakeAt(String room, long at) {
        wakes.add(new Wake(room, at, null));
    }

    /** Does nothing if another server has stored another time meanwhile. */
    public void putOffWakeUp(String room, long from, long to) {
        delays.add(new Delay(room, from, to));
    }

    /** Puts a quick match in line, where only one room waits for each match key. Null takes it out, and so does its end. */
    public void waitFor(String room, @Nullable String matchKey) {
        waits.add(new Wait(room, matchKey));
    }

    /** A request to create was answered with a room that was there already. */
    public void answer(String playerId, String requestId, String room) {
        answers.add(new Answer(playerId, requestId, room));
    }

    public void finish(String room, long at) {
        wakes.add(new Wake(room, null, at));
    }

    /** How much its steps and options add to the database. */
    public long characters() {
        return steps.stream().mapToLong(step -> step.events().length()).sum()
                + rooms.stream()
                        .mapToLong(opened -> opened.room().options().length())
                        .sum();
    }

    /** Another write for the same transaction. One that throws fails this append alone. */
    public void alongside(Runnable write) {
        alongside.add(Write.of(write));
    }

    /** An item that is written together with all others of its writer in the transaction. */
    public <T> void alongside(Write.Writer<T> writer, T item) {
        alongside.add(new Write<>(writer, item));
    }
}
