package dev.parlor.rooms.journal;

import static dev.parlor.platform.storage.Bulk.row;

import dev.parlor.platform.storage.Bulk;
import dev.parlor.platform.storage.Write;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the appends of one group commit, with one JDBC batch a table. */
record JournalWriter(Bulk bulk) implements Write.Writer<Append> {
    /** The format of the events' JSON. It changes only if a stored event can no longer be read as it stands. */
    static final int FORMAT = 1;

    @Override
    public boolean usesJpa(Append append) {
        return append.alongside.stream().anyMatch(Write::usesJpa);
    }

    /** Such as a game's end, which costs as much as a dozen moves. */
    @Override
    public boolean isHeavy(Append append) {
        return !append.alongside.isEmpty();
    }

    @Override
    public void write(List<Append> appends) {
        bulk.update("""
                INSERT INTO room (id, game, mode, options, seed_0, seed_1, created_at, creator_id, create_request, code, kept_for, parent, wake_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""", appends.stream().flatMap(append -> append.rooms.stream()), JournalWriter::roomRow);
        bulk.update(
                "INSERT INTO step (room_id, version, happened_at, seat, request_id, format, events) VALUES (?, ?, ?, ?, ?, ?, ?)",
                // In one order on every server, so that two batches never wait for each other.
                appends.stream()
                        .flatMap(append -> append.steps.stream())
                        .sorted(Comparator.comparing(StoredStep::room)),
                step -> row(
                        step.room(), step.version(), step.at(), step.seat(), step.requestId(), FORMAT, step.events()));
        List<Append.Seat> seats =
                appends.stream().flatMap(append -> append.seats.stream()).toList();
        bulk.update(
                "DELETE FROM seat WHERE room_id = ? AND seat = ?",
                seats.stream().filter(seat -> seat.playerId() == null),
                seat -> row(seat.room(), seat.seat()));
        bulk.update(
                "INSERT INTO seat (room_id, seat, player_id, unfinished) VALUES (?, ?, ?, TRUE)",
                seats.stream().filter(seat -> seat.playerId() != null),
                seat -> row(seat.room(), seat.seat(), seat.playerId()));
        List<Append.Wake> wakes =
                appends.stream().flatMap(append -> append.wakes.stream()).toList();
        bulk.update(
                "UPDATE room SET wake_at = ? WHERE id = ? AND finished_at IS NULL",
                wakes.stream().filter(wake -> wake.finishedAt() == null),
                wake -> row(wake.wakeAt(), wake.room()));
        bulk.update(
                "UPDATE room SET wake_at = NULL, code = NULL, waits_for = NULL, finished_at = ? WHERE id = ?",
                wakes.stream().filter(wake -> wake.finishedAt() != null),
                wake -> row(wake.finishedAt(), wake.room()));
        bulk.update(
                "UPDATE seat SET unfinished = FALSE WHERE room_id = ?",
                wakes.stream().filter(wake -> wake.finishedAt() != null),
                wake -> row(wake.room()));
        bulk.update(
                "UPDATE room SET wake_at = ? WHERE id = ? AND wake_at = ?",
                appends.stream().flatMap(append -> append.delays.stream()),
                delay -> row(delay.to(), delay.room(), delay.from()));
        bulk.update(
                "UPDATE room SET waits_for = ? WHERE id = ?",
                appends.stream().flatMap(append -> append.waits.stream()),
                wait -> row(wait.matchKey(), wait.room()));
        bulk.update(
                "INSERT INTO answered_create (player_id, request_id, room_id) VALUES (?, ?, ?)",
                appends.stream().flatMap(append -> append.answers.stream()),
                answer -> row(answer.playerId(), answer.requestId(), answer.room()));
        Write.all(appends.stream().flatMap(append -> append.alongside.stream()).toList());
    }

    private static @Nullable Object[] roomRow(Append.NewRoom opened) {
        StoredRoom room = opened.room();
        return row(
                room.id(),
                room.game(),
                room.mode(),
                room.options(),
                room.seed().key0(),
                room.seed().key1(),
                room.createdAt(),
                room.creatorId(),
                room.createRequest(),
                room.code(),
                room.keptFor(),
                room.parent(),
                opened.wakeAt());
    }
}
