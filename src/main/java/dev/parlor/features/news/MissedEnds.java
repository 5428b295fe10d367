package dev.parlor.features.news;

import dev.parlor.platform.cleanup.Cleaner;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.PlayerData;
import dev.parlor.rooms.journal.RoomData;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored ends that players did not see, and how far each has read. Changes are for a group commit's transaction. */
@Component
class MissedEnds implements PlayerData, RoomData, Cleaner {
    enum Kind {
        WON,
        DRAWN,
        LOST,
        CALLED_OFF,
        /** The player's challenge was. */
        DECLINED,
        /** The player's challenge ran out. */
        UNANSWERED,
        /** A challenge to the player ran out. */
        MISSED;

        String stored() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record MissedEnd(String room, String game, Kind kind, String reason, String otherId, long at) {}

    static final Duration KEPT_FOR = Duration.ofDays(30);
    private static final int MOST_LISTED = 50;

    private final JdbcClient jdbc;
    private final GroupCommit commits;

    MissedEnds(JdbcClient jdbc, GroupCommit commits) {
        this.jdbc = jdbc;
        this.commits = commits;
    }

    void add(String playerId, MissedEnd end) {
        jdbc.sql(
                        "INSERT INTO missed_end (player_id, room_id, game, kind, reason, other_id, happened_at) VALUES (?, ?, ?, ?, ?, ?, ?)")
                .params(playerId, end.room, end.game, end.kind.stored(), end.reason, end.otherId, end.at)
                .update();
    }

    /** Newest first. */
    List<MissedEnd> of(String playerId) {
        return jdbc.sql(
                        "SELECT room_id, game, kind, reason, other_id, happened_at FROM missed_end WHERE player_id = ? ORDER BY happened_at DESC LIMIT "
                                + MOST_LISTED)
                .param(playerId)
                .query((row, index) -> new MissedEnd(
                        row.getString(1),
                        row.getString(2),
                        Kind.valueOf(row.getString(3).toUpperCase(Locale.ROOT)),
                        row.getString(4),
                        row.getString(5),
                        row.getLong(6)))
                .list();
    }

    long readAt(String playerId) {
        return jdbc.sql("SELECT read_at FROM news_mark WHERE player_id = ?")
                .param(playerId)
                .query(Long.class)
                .optional()
                .orElse(0L);
    }

    void markRead(String playerId, long until) {
        jdbc.sql("DELETE FROM missed_end WHERE player_id = ? AND happened_at <= ?")
                .params(playerId, until)
                .update();
        if (jdbc.sql("UPDATE news_mark SET read_at = GREATEST(read_at, ?) WHERE player_id = ?")
                        .params(until, playerId)
                        .update()
                == 0) {
            jdbc.sql("INSERT INTO news_mark (player_id, read_at) VALUES (?, ?)")
                    .params(playerId, until)
                    .update();
        }
    }

    void markSeen(String playerId, String room) {
        jdbc.sql("DELETE FROM missed_end WHERE player_id = ? AND room_id = ?")
                .params(playerId, room)
                .update();
    }

    @Override
    public boolean cleanSome(long now) {
        List<Long> times = jdbc.sql(
                        "SELECT happened_at FROM missed_end WHERE happened_at < ? ORDER BY happened_at LIMIT " + BATCH)
                .param(now - KEPT_FOR.toMillis())
                .query((row, index) -> row.getLong(1))
                .list();
        if (!times.isEmpty()) {
            commits.submit(() -> jdbc.sql("DELETE FROM missed_end WHERE happened_at <= ?")
                            .param(times.get(times.size() - 1))
                            .update())
                    .join();
        }
        return !times.isEmpty();
    }

    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of(
                "missed_end.player_id",
                GuestRule.DELETE_ROWS,
                "missed_end.other_id",
                GuestRule.IGNORE,
                "news_mark.player_id",
                GuestRule.DELETE_ROWS);
    }

    @Override
    public Map<String, Keeps> roomColumns() {
        return Map.of("missed_end.room_id", Keeps.NOTHING);
    }

    @Override
    public void delete(String playerId) {
        jdbc.sql("DELETE FROM missed_end WHERE player_id = ?").param(playerId).update();
        jdbc.sql("DELETE FROM news_mark WHERE player_id = ?").param(playerId).update();
    }

    @Override
    public List<Export> exports() {
        return List.of(
                new Export(
                        "unreadNews",
                        "SELECT room_id AS room, game, kind, reason, other_id AS player, happened_at FROM missed_end WHERE player_id = ? ORDER BY happened_at"));
    }
}
