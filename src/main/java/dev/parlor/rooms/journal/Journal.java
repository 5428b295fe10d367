package dev.parlor.rooms.journal;

import dev.parlor.engine.chance.Seed;
import dev.parlor.platform.storage.Bulk;
import dev.parlor.platform.storage.GroupCommit;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** The durable log of every room. */
@Component
public class Journal {
    public record WakeUp(String room, long at) {}

    public record Waiting(String room, String line, String playerId) {}

    private final JdbcTemplate jdbc;
    private final GroupCommit commits;
    private final JournalWriter writer;

    Journal(JdbcTemplate jdbc, Bulk bulk, GroupCommit commits) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.writer = new JournalWriter(bulk);
    }

    /** Fails with a {@code DuplicateKeyException} if the version, the request or the code is taken. */
    public CompletableFuture<Void> append(Append append) {
        return commits.submit(writer, append);
    }

    public Optional<StoredRoom> room(String id) {
        return jdbc.query("SELECT * FROM room WHERE id = ? AND retention <> 'gone'", Journal::readRoom, id).stream()
                .findFirst();
    }

    public List<StoredStep> steps(String room, int afterVersion, int upToVersion) {
        return jdbc.query(
                "SELECT * FROM step WHERE room_id = ? AND version > ? AND version <= ? ORDER BY version",
                Journal::readStep,
                room,
                afterVersion,
                upToVersion);
    }

    /** 0 if the room has no steps. */
    public int version(String room) {
        return jdbc
                .query(
                        "SELECT version FROM step WHERE room_id = ? ORDER BY room_id DESC, version DESC LIMIT 1",
                        (row, index) -> row.getInt(1),
                        room)
                .stream()
                .findAny()
                .orElse(0);
    }

    /** The player in each taken seat. */
    public Map<Integer, String> seats(String room) {
        var seats = new HashMap<Integer, String>();
        jdbc.query(
                "SELECT seat, player_id FROM seat WHERE room_id = ?",
                (ResultSet row) -> {
                    seats.put(row.getInt(1), row.getString(2));
                },
                room);
        return seats;
    }

    /** The room that this request to create made or found, if it was applied before. */
    public Optional<String> roomAnswering(String playerId, String requestId) {
        // Not one UNION, which H2 would parse afresh each time.
        return Optional.ofNullable(jdbc.queryForObject("""
        SELECT COALESCE((SELECT id FROM room WHERE creator_id = ? AND create_request = ?),
            (SELECT room_id FROM answered_create WHERE player_id = ? AND request_id = ?))""", String.class, playerId, requestId, playerId, requestId));
    }

    /** Oldest first. */
    public List<Waiting> roomsWaitingFor(List<String> lines) {
        return jdbc.query(
                "SELECT id, waits_for, creator_id FROM room WHERE waits_for IN (?" + ", ?".repeat(lines.size() - 1)
                        + ") ORDER BY created_at",
                (row, index) -> new Waiting(row.getString(1), row.getString(2), row.getString(3)),
                lines.toArray());
    }

    public Optional<String> roomWithCode(String code) {
        return ids("SELECT id FROM room WHERE code = ?", code).stream().findFirst();
    }

    public List<WakeUp> roomsToWake(long until, int limit) {
        return jdbc.query(
                "SELECT id, wake_at FROM room WHERE wake_at >= 0 AND wake_at <= ? ORDER BY wake_at LIMIT ?",
                (row, index) -> new WakeUp(row.getString(1), row.getLong(2)),
                until,
                limit);
    }

    /** The rooms that have a step after the version given for them. Only several servers ask, so this is PostgreSQL's SQL. */
    public List<String> roomsPast(Map<String, Integer> versions) {
        return versions.isEmpty()
                ? List.of()
                : ids(
                        """
                SELECT known.id FROM unnest(?::varchar[], ?::integer[]) AS known (id, version)
                JOIN step ON step.room_id = known.id AND step.version = known.version + 1""",
                        versions.keySet().toArray(String[]::new),
                        versions.values().stream().mapToInt(Integer::intValue).toArray());
    }

    /** False from a commit that the database failed until the next that it takes. */
    public boolean isAvailable() {
        return !commits.isFailing();
    }

    public int countUnfinishedRoomsOf(String playerId) {
        return ids("SELECT DISTINCT room_id FROM seat WHERE player_id = ? AND unfinished = TRUE", playerId)
                .size();
    }

    /** Newest first. */
    public List<StoredRoom> unfinishedRoomsOf(String playerId) {
        return jdbc.query("""
                SELECT DISTINCT room.* FROM seat JOIN room ON room.id = seat.room_id
                WHERE seat.player_id = ? AND seat.unfinished = TRUE ORDER BY room.created_at DESC""", Journal::readRoom, playerId);
    }

    private List<String> ids(String sql, Object... arguments) {
        return jdbc.query(sql, (row, index) -> row.getString(1), arguments);
    }

    private static StoredRoom readRoom(ResultSet row, int index) throws SQLException {
        return new StoredRoom(
                row.getString("id"),
                row.getString("game"),
                row.getString("mode"),
                row.getString("options"),
                new Seed(row.getLong("seed_0"), row.getLong("seed_1")),
                row.getLong("created_at"),
                row.getString("creator_id"),
                row.getString("create_request"),
                row.getString("code"),
                row.getString("kept_for"),
                row.getString("parent"));
    }

    private static StoredStep readStep(ResultSet row, int index) throws SQLException {
        if (row.getInt("format") > JournalWriter.FORMAT) {
            throw new IllegalStateException("room " + row.getString("room_id") + " was stored by a newer Parlor");
        }
        return new StoredStep(
                row.getString("room_id"),
                row.getInt("version"),
                row.getLong("happened_at"),
                row.getObject("seat", Integer.class),
                row.getString("request_id"),
                row.getString("events"));
    }
}
