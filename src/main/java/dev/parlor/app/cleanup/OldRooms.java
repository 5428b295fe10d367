package dev.parlor.app.cleanup;

import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.storage.GroupCommit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Lets unranked replays go. An abandoned room is one of them, since its deadline ends it as aborted. */
@Component
record OldRooms(Rows rows, GroupCommit commits, Settings settings) {
    /** A room that one of these names stays whole for ever. A standing names only the room of a run. */
    static final List<String> RANKED = List.of(
            "duel_result.room_id",
            "run.room_id",
            "average_attempt.room_id",
            "daily_attempt.room_id",
            "published_level.proof_room");

    /** These need a room's row and seats, but not its steps. */
    static final List<String> LISTED = List.of("game_result.room_id");

    /** A server that had begun to read the room must not find half of its steps. */
    static final Duration BEFORE_ERASING = Duration.ofMinutes(10);

    private static final int STEPS_AT_ONCE = 500;

    /** Decides about one batch of old rooms. False if there was none. */
    boolean judgeSome(long now) {
        List<String> old = rows.firstBatch(
                "SELECT id FROM room WHERE retention = 'new' AND finished_at >= 0 AND finished_at < ? ORDER BY retention, finished_at",
                now - settings.keepUnrankedReplays().toMillis());
        return !old.isEmpty() && commits.call(() -> judge(old, now));
    }

    /** Deletes one batch of the rows of rooms that are gone. False if there was none. */
    boolean eraseSome(long now) {
        List<String> due = rows.firstBatch("SELECT room_id FROM room_to_erase WHERE due_at <= ? ORDER BY due_at", now);
        return !due.isEmpty() && commits.call(() -> erase(due));
    }

    private boolean judge(List<String> old, long now) {
        List<String> ours = rows.select(
                "SELECT id FROM room WHERE id IN (:ids) AND retention || '' = 'new' ORDER BY id FOR UPDATE", old);
        List<String> unranked =
                rows.select("SELECT id FROM room WHERE id IN (:ids) AND " + Rows.unknownTo(RANKED, "room.id"), ours);
        rows.update(
                "UPDATE room SET retention = 'kept' WHERE id IN (:ids)",
                ours.stream().filter(id -> !unranked.contains(id)).toList());
        rows.update("UPDATE room SET retention = 'gone', create_request = NULL WHERE id IN (:ids)", unranked);
        for (String room : unranked) {
            rows.jdbc()
                    .update(
                            "INSERT INTO room_to_erase (room_id, due_at) VALUES (?, ?)",
                            room,
                            now + BEFORE_ERASING.toMillis());
        }
        rows.update("DELETE FROM answered_create WHERE room_id IN (:ids)", ours);
        return true;
    }

    private boolean erase(List<String> due) {
        var emptied = new ArrayList<String>();
        int allowance = STEPS_AT_ONCE;
        for (String room : rows.select(
                "SELECT room_id FROM room_to_erase WHERE room_id IN (:ids) ORDER BY room_id FOR UPDATE", due)) {
            int first = rows
                    .jdbc()
                    .query(
                            "SELECT version FROM step WHERE room_id = ? ORDER BY room_id, version LIMIT 1",
                            (row, index) -> row.getInt(1),
                            room)
                    .stream()
                    .findAny()
                    .orElse(0);
            allowance -=
                    rows.jdbc().update("DELETE FROM step WHERE room_id = ? AND version < ?", room, first + allowance);
            if (allowance <= 0) {
                break;
            }
            emptied.add(room);
        }
        List<String> unlisted =
                rows.select("SELECT id FROM room WHERE id IN (:ids) AND " + Rows.unknownTo(LISTED, "room.id"), emptied);
        rows.update("DELETE FROM seat WHERE room_id IN (:ids)", unlisted);
        rows.update("DELETE FROM room WHERE id IN (:ids)", unlisted);
        rows.update("DELETE FROM room_to_erase WHERE room_id IN (:ids)", emptied);
        return true;
    }
}
