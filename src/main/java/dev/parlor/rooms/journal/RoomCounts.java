package dev.parlor.rooms.journal;

import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

@Component
public record RoomCounts(JdbcClient jdbc) {
    /** Of the rooms that the clean-up has not taken. Each retention is asked for by itself, so that the index serves. */
    public long finishedBetween(long from, long until) {
        return finishedBetween("new", from, until)
                + finishedBetween("kept", from, until)
                + finishedBetween("gone", from, until);
    }

    private long finishedBetween(String retention, long from, long until) {
        return jdbc.sql("SELECT COUNT(*) FROM room WHERE retention = ? AND finished_at >= ? AND finished_at < ?")
                .params(retention, from, until)
                .query(Long.class)
                .single();
    }
}
