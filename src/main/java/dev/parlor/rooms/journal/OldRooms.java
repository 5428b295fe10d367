package dev.parlor.rooms.journal;

import dev.parlor.platform.cleanup.Cleaner;
import dev.parlor.platform.cleanup.Columns;
import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.rooms.journal.RoomData.Keeps;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Deletes the old replays that no {@link RoomData} keeps. An abandoned room is one of them, since its deadline ends it as aborted. */
@Component
public class OldRooms implements Cleaner {
    /** A server that had begun to read the room must not find half of its steps. */
    public static final Duration BEFORE_ERASING = Duration.ofMinutes(10);

    private static final int STEPS_AT_ONCE = 500;

    private final JdbcClient jdbc;
    private final GroupCommit commits;
    private final long keptForMs;
    private final String needsNoReplay;
    private final String needsNoListing;

    OldRooms(JdbcClient jdbc, GroupCommit commits, Settings settings, List<RoomData> owners) {
        this.jdbc = jdbc;
        this.commits = commits;
        keptForMs = settings.keepUnrankedReplays().toMillis();
        needsNoReplay = noneKeeps(Keeps.REPLAY, owners);
        needsNoListing = noneKeeps(Keeps.LISTING, owners);
    }

    /** Marks one batch of old rooms as kept or gone, and erases one batch of those that have been gone for a while. */
    @Override
    public boolean cleanSome(long now) {
        List<String> old = ids(
                "SELECT id FROM room WHERE retention = 'new' AND finished_at >= 0 AND finished_at < :before ORDER BY retention, finished_at LIMIT "
                        + BATCH,
                Map.of("before", now - keptForMs));
        if (!old.isEmpty()) {
            commits.submit(() -> mark(old, now)).join();
        }
        List<String> due = ids(
                "SELECT room_id FROM room_to_erase WHERE due_at <= :now ORDER BY due_at LIMIT " + BATCH,
                Map.of("now", now));
        if (!due.isEmpty()) {
            commits.submit(() -> erase(due)).join();
        }
        return !old.isEmpty() || !due.isEmpty();
    }

    private void mark(List<String> old, long now) {
        // COALESCE keeps H2 off the index of retention, by which it would read every new room.
        List<String> locked = among(
                old,
                "SELECT id FROM room WHERE id IN (:ids) AND COALESCE(retention, '') = 'new' ORDER BY id FOR UPDATE");
        List<String> gone = among(locked, "SELECT id FROM room WHERE id IN (:ids) AND " + needsNoReplay);
        update(
                locked.stream().filter(id -> !gone.contains(id)).toList(),
                "UPDATE room SET retention = 'kept' WHERE id IN (:ids)");
        update(gone, "UPDATE room SET retention = 'gone', create_request = NULL WHERE id IN (:ids)");
        for (String room : gone) {
            jdbc.sql("INSERT INTO room_to_erase (room_id, due_at) VALUES (?, ?)")
                    .params(room, now + BEFORE_ERASING.toMillis())
                    .update();
        }
        update(locked, "DELETE FROM answered_create WHERE room_id IN (:ids)");
    }

    private void erase(List<String> due) {
        var emptied = new ArrayList<String>();
        int allowance = STEPS_AT_ONCE;
        for (String room :
                among(due, "SELECT room_id FROM room_to_erase WHERE room_id IN (:ids) ORDER BY room_id FOR UPDATE")) {
            int first = jdbc.sql("SELECT version FROM step WHERE room_id = ? ORDER BY room_id, version LIMIT 1")
                    .param(room)
                    .query(Integer.class)
                    .optional()
                    .orElse(0);
            allowance -= jdbc.sql("DELETE FROM step WHERE room_id = ? AND version < ?")
                    .params(room, first + allowance)
                    .update();
            if (allowance <= 0) {
                break;
            }
            emptied.add(room);
        }
        List<String> unlisted = among(emptied, "SELECT id FROM room WHERE id IN (:ids) AND " + needsNoListing);
        update(unlisted, "DELETE FROM seat WHERE room_id IN (:ids)");
        update(unlisted, "DELETE FROM room WHERE id IN (:ids)");
        update(emptied, "DELETE FROM room_to_erase WHERE room_id IN (:ids)");
    }

    /** PostgreSQL takes no empty list. */
    private List<String> among(List<String> rooms, String sql) {
        return rooms.isEmpty() ? List.of() : ids(sql, Map.of("ids", rooms));
    }

    private void update(List<String> rooms, String sql) {
        if (!rooms.isEmpty()) {
            jdbc.sql(sql).param("ids", rooms).update();
        }
    }

    private List<String> ids(String sql, Map<String, ?> parameters) {
        return jdbc.sql(sql)
                .params(parameters)
                .query((row, index) -> row.getString(1))
                .list();
    }

    private static String noneKeeps(Keeps part, List<RoomData> owners) {
        return Columns.noneHolds(Columns.withRule(owners.stream().map(RoomData::roomColumns), part), "room.id");
    }
}
