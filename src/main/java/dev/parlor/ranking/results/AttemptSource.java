package dev.parlor.ranking.results;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** One player's attempts on one board, for their summary. */
record AttemptSource(JdbcClient jdbc, String playerId, String board) implements Summaries.Source<Attempt> {
    @Override
    public String name() {
        return board;
    }

    @Override
    public List<Attempt> after(long at, String room, int limit) {
        return jdbc.sql("""
                SELECT * FROM average_attempt WHERE player_id = ? AND board = ? AND started_at >= ? AND (started_at > ? OR room_id > ?)
                ORDER BY player_id, board, started_at, room_id LIMIT ?""")
                .params(playerId, board, at, at, room, limit)
                .query((row, index) -> read(row))
                .list();
    }

    @Override
    public long timeOf(Attempt attempt) {
        return attempt.startedAt;
    }

    @Override
    public String roomOf(Attempt attempt) {
        return attempt.id.roomId();
    }

    @Override
    public void add(Attempt attempt, Summary summary) {
        totalsIn(summary).add(attempt);
    }

    AttemptTotals totalsIn(Summary summary) {
        return summary.part("attempts on " + board, AttemptTotals.class);
    }

    private Attempt read(ResultSet row) throws SQLException {
        var attempt =
                new Attempt(new Attempt.Key(row.getString("room_id"), board), playerId, row.getLong("started_at"));
        attempt.timeMs = row.getObject("time_ms", Long.class);
        attempt.tiebreak = row.getObject("tiebreak", Long.class);
        attempt.broughtFrom = row.getString("brought_from");
        return attempt;
    }
}
