package dev.parlor.features.daily;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.platform.json.Json;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.parents.RoomParent;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/** Each player's first attempt at each challenge. The writes run in their caller's transaction. It is the parent of their rooms. */
@Repository
class Attempts implements RoomParent {
    enum Status {
        PLAYING,
        /** Played to its end, whether won or not. */
        COMPLETED,
        GIVEN_UP;

        String stored() {
            return Json.MAPPER.convertValue(this, String.class);
        }
    }

    record Attempt(String day, String game, String room, Status status, Optional<Long> score) {}

    private final JdbcTemplate jdbc;

    Attempts(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** Fails with a {@code DuplicateKeyException} if it is not the first. */
    void begin(StoredRoom room, String day, String playerId) {
        jdbc.update(
                "INSERT INTO daily_attempt (player_id, on_day, game, room_id, started_at, status) VALUES (?, ?, ?, ?, ?, ?)",
                playerId,
                day,
                room.game(),
                room.id(),
                room.createdAt(),
                Status.PLAYING.stored());
    }

    @Override
    public String kind() {
        return "daily";
    }

    @Override
    public void roomEnded(End end) {
        Outcome outcome = end.outcome();
        boolean wasLeft =
                outcome.reason().equals(Reason.RESIGNED) || outcome.reason().equals(Reason.ABORTED);
        jdbc.update(
                "UPDATE daily_attempt SET status = ?, score = ? WHERE room_id = ?",
                (wasLeft ? Status.GIVEN_UP : Status.COMPLETED).stored(),
                wasLeft ? null : outcome.score().orElse(null),
                end.room());
    }

    Optional<Attempt> find(String playerId, String day, String game) {
        return query("player_id = ? AND on_day = ? AND game = ?", playerId, day, game).stream()
                .findFirst();
    }

    /** Oldest first. */
    List<LocalDate> daysCompleted(String playerId) {
        return jdbc.query(
                "SELECT DISTINCT on_day FROM daily_attempt WHERE player_id = ? AND status = ? ORDER BY on_day",
                (row, index) -> LocalDate.parse(row.getString(1)),
                playerId,
                Status.COMPLETED.stored());
    }

    private List<Attempt> query(String condition, Object... arguments) {
        return jdbc.query(
                "SELECT on_day, game, room_id, status, score FROM daily_attempt WHERE " + condition
                        + " ORDER BY on_day, game",
                (row, index) -> new Attempt(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        Json.MAPPER.convertValue(row.getString(4), Status.class),
                        Optional.ofNullable(row.getObject(5, Long.class))),
                arguments);
    }
}
