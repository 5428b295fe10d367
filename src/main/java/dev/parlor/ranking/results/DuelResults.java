package dev.parlor.ranking.results;

import static dev.parlor.platform.storage.Bulk.LIST;
import static dev.parlor.platform.storage.Bulk.column;
import static dev.parlor.platform.storage.Bulk.row;

import dev.parlor.platform.storage.Bulk;
import dev.parlor.ranking.ratings.Rating;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.springframework.stereotype.Component;

/** The stored sides of games for two. */
@Component
record DuelResults(Bulk bulk) {
    private static final String COLUMNS =
            "room_id, seat, board, player_id, opponent_id, points, rated, struck, rating_before, rating_after, deviation_before, finished_at";

    void add(List<DuelResult> sides) {
        bulk.update(
                "INSERT INTO duel_result (" + COLUMNS + ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                sides.stream(),
                side -> row(
                        side.room(),
                        side.seat(),
                        side.board(),
                        side.playerId(),
                        side.opponentId(),
                        side.points(),
                        side.rated(),
                        side.struck(),
                        side.ratingBefore(),
                        side.ratingAfter(),
                        side.deviationBefore(),
                        side.finishedAt()));
    }

    void storeRatings(List<DuelResult> sides) {
        bulk.update(
                "UPDATE duel_result SET rating_before = ?, rating_after = ?, deviation_before = ? WHERE room_id = ? AND seat = ?",
                sides.stream(),
                side -> row(side.ratingBefore(), side.ratingAfter(), side.deviationBefore(), side.room(), side.seat()));
    }

    /** In the order of the rooms, and then of the seats. */
    List<DuelResult> ofRooms(List<String> rooms) {
        return bulk.query(
                "SELECT " + COLUMNS + " FROM UNNEST(" + LIST
                        + ") WITH ORDINALITY AS wanted (id, place) JOIN duel_result ON room_id = id ORDER BY place, seat",
                DuelResults::read,
                column(rooms, room -> room));
    }

    /** Oldest first. */
    List<DuelResult> ofPlayer(String playerId) {
        return bulk.query(
                "SELECT " + COLUMNS + " FROM duel_result WHERE player_id = ? ORDER BY player_id, finished_at, room_id",
                DuelResults::read,
                playerId);
    }

    /** The other sides of a player's games on one board. */
    List<DuelResult> against(Rating.Key key) {
        return bulk.query(
                "SELECT " + COLUMNS
                        + " FROM duel_result WHERE room_id IN (SELECT room_id FROM duel_result WHERE player_id = ? AND board = ?) AND opponent_id = ?",
                DuelResults::read,
                key.playerId(),
                key.board(),
                key.playerId());
    }

    private static DuelResult read(ResultSet row, int index) throws SQLException {
        return new DuelResult(
                row.getString(1),
                row.getInt(2),
                row.getString(3),
                row.getString(4),
                row.getString(5),
                row.getInt(6),
                row.getBoolean(7),
                row.getBoolean(8),
                row.getInt(9),
                row.getInt(10),
                row.getObject(11, Double.class),
                row.getLong(12));
    }
}
