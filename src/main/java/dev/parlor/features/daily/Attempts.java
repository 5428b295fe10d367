package dev.parlor.features.daily;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.platform.json.Json;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.parents.RoomParent;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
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

    private final JdbcClient jdbc;
    private final List<DailyListener> listeners;

    Attempts(JdbcClient jdbc, List<DailyListener> listeners) {
        this.listeners = listeners;
        this.jdbc = jdbc;
    }

    /** Fails with a {@code DuplicateKeyException} if it is not the first. */
    void begin(StoredRoom room, String day, String playerId) {
        jdbc.sql(
                        "INSERT INTO daily_attempt (player_id, on_day, game, room_id, started_at, status) VALUES (?, ?, ?, ?, ?, ?)")
                .params(playerId, day, room.game(), room.id(), room.createdAt(), Status.PLAYING.stored())
                .update();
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
        jdbc.sql("UPDATE daily_attempt SET status = ?, score = ? WHERE room_id = ?")
                .param((wasLeft ? Status.GIVEN_UP : Status.COMPLETED).stored())
                .param(wasLeft ? null : outcome.score().orElse(null))
                .param(end.room())
                .update();
        if (!wasLeft) {
            // The attempt's own row names its player, who may have been merged or deleted since the end.
            jdbc.sql("SELECT player_id FROM daily_attempt WHERE room_id = ?")
                    .param(end.room())
                    .query((row, index) -> row.getString(1))
                    .optional()
                    .ifPresent(player -> tellCompleted(player, LocalDate.parse(end.parentId())));
        }
    }

    private void tellCompleted(String playerId, LocalDate day) {
        List<LocalDate> until = daysCompleted(playerId).stream()
                .filter(completed -> !completed.isAfter(day))
                .toList();
        int streak = Streak.of(until, day).current();
        listeners.forEach(listener -> listener.completed(playerId, day, streak));
    }

    Optional<Attempt> find(String playerId, String day, String game) {
        return jdbc.sql(
                        "SELECT room_id, status, score FROM daily_attempt WHERE player_id = ? AND on_day = ? AND game = ?")
                .params(playerId, day, game)
                .query((row, index) -> new Attempt(
                        day,
                        game,
                        row.getString(1),
                        Json.MAPPER.convertValue(row.getString(2), Status.class),
                        Optional.ofNullable(row.getObject(3, Long.class))))
                .optional();
    }

    /** Oldest first. */
    List<LocalDate> daysCompleted(String playerId) {
        return jdbc.sql("SELECT DISTINCT on_day FROM daily_attempt WHERE player_id = ? AND status = ? ORDER BY on_day")
                .params(playerId, Status.COMPLETED.stored())
                .query((row, index) -> LocalDate.parse(row.getString(1)))
                .list();
    }
}
