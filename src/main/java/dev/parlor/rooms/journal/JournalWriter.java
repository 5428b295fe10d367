package dev.parlor.rooms.journal;

import dev.parlor.platform.storage.GroupCommit;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Writes the appends of one group commit, with one JDBC batch a table. */
final class JournalWriter implements GroupCommit.Writer<Append> {
    /** The format of the events' JSON. It changes only if a stored event can no longer be read as it stands. */
    static final int FORMAT = 1;

    private final JdbcTemplate jdbc;

    JournalWriter(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void write(List<Append> appends) {
        batch("""
                INSERT INTO room (id, game, mode, options, seed_0, seed_1, created_at, creator_id, create_request, code, kept_for, parent, wake_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""", appends.stream().flatMap(append -> append.rooms.stream()), JournalWriter::roomRow);
        batch(
                "INSERT INTO step (room_id, version, happened_at, seat, request_id, format, events) VALUES (?, ?, ?, ?, ?, ?, ?)",
                // In one order on every server, so that two batches never wait for each other.
                appends.stream()
                        .flatMap(append -> append.steps.stream())
                        .sorted(Comparator.comparing(StoredStep::room)),
                step -> row(
                        step.room(), step.version(), step.at(), step.seat(), step.requestId(), FORMAT, step.events()));
        List<Append.Seat> seats =
                appends.stream().flatMap(append -> append.seats.stream()).toList();
        batch(
                "DELETE FROM seat WHERE room_id = ? AND seat = ?",
                seats.stream().filter(seat -> seat.playerId() == null),
                seat -> row(seat.room(), seat.seat()));
        batch(
                "INSERT INTO seat (room_id, seat, player_id, unfinished) VALUES (?, ?, ?, TRUE)",
                seats.stream().filter(seat -> seat.playerId() != null),
                seat -> row(seat.room(), seat.seat(), seat.playerId()));
        List<Append.Wake> wakes =
                appends.stream().flatMap(append -> append.wakes.stream()).toList();
        batch(
                "UPDATE room SET wake_at = ? WHERE id = ? AND finished_at IS NULL",
                wakes.stream().filter(wake -> wake.finishedAt() == null),
                wake -> row(wake.wakeAt(), wake.room()));
        batch(
                "UPDATE room SET wake_at = NULL, code = NULL, waits_for = NULL, finished_at = ? WHERE id = ?",
                wakes.stream().filter(wake -> wake.finishedAt() != null),
                wake -> row(wake.finishedAt(), wake.room()));
        batch(
                "UPDATE seat SET unfinished = FALSE WHERE room_id = ?",
                wakes.stream().filter(wake -> wake.finishedAt() != null),
                wake -> row(wake.room()));
        batch(
                "UPDATE room SET wake_at = ? WHERE id = ? AND wake_at = ?",
                appends.stream().flatMap(append -> append.delays.stream()),
                delay -> row(delay.to(), delay.room(), delay.from()));
        batch(
                "UPDATE room SET waits_for = ? WHERE id = ?",
                appends.stream().flatMap(append -> append.waits.stream()),
                wait -> row(wait.matchKey(), wait.room()));
        batch(
                "INSERT INTO answered_create (player_id, request_id, room_id) VALUES (?, ?, ?)",
                appends.stream().flatMap(append -> append.answers.stream()),
                answer -> row(answer.playerId(), answer.requestId(), answer.room()));
        appends.forEach(append -> append.alongside.forEach(Runnable::run));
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

    private <T> void batch(String sql, Stream<T> items, Function<T, @Nullable Object[]> toRow) {
        List<T> rows = items.toList();
        if (!rows.isEmpty()) {
            jdbc.batchUpdate(sql, rows, rows.size(), (statement, item) -> {
                @Nullable Object[] values = toRow.apply(item);
                for (int column = 0; column < values.length; column++) {
                    statement.setObject(column + 1, values[column]);
                }
            });
        }
    }

    private static @Nullable Object[] row(@Nullable Object... values) {
        return values;
    }
}
