package dev.parlor.ranking.boards;

import static dev.parlor.platform.storage.Bulk.row;

import dev.parlor.platform.peers.Peers;
import dev.parlor.platform.storage.Bulk;
import dev.parlor.rooms.journal.RoomData;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/**
 * The results that the standings do not count yet. One is added in the transaction of its game's end, and removed in that which
 * counts it, so a kill neither loses it nor counts it twice.
 */
@Component
public class PendingResults implements RoomData {
    private record Row(long place, Ranker.Pending result) {}

    /** A few milliseconds of the writing thread. */
    private static final int SLICE = 24;

    private final Bulk bulk;
    private final Standings standings;
    private final List<Ranker> rankers;

    /** Of two servers, the second waits for the first one's rows, so no player's results are counted out of order. */
    private final String lock;

    PendingResults(Bulk bulk, Standings standings, List<Ranker> rankers, Peers peers) {
        this.bulk = bulk;
        this.standings = standings;
        this.rankers = rankers;
        lock = peers.areSeveral() ? " FOR UPDATE" : "";
    }

    /** The caller holds the locks of their players. */
    public void add(List<Ranker.Pending> results) {
        bulk.update(
                "INSERT INTO pending_result (kind, room_id, happened_at) VALUES (?, ?, ?)",
                results.stream(),
                result -> row(result.kind(), result.room(), result.at()));
    }

    /** For a transaction that is about to change results or standings, with their players locked. */
    public void countAll() {
        long last = lastPlace();
        for (boolean more = last > 0; more; ) {
            more = countSlice(last);
        }
    }

    @Override
    public Map<String, Keeps> roomColumns() {
        return Map.of("pending_result.room_id", Keeps.NOTHING);
    }

    /** 0 if there is none. */
    long lastPlace() {
        return bulk.query("SELECT MAX(place) FROM pending_result", (row, index) -> row.getLong(1))
                .get(0);
    }

    /** Returns whether there may be more up to that place. */
    boolean countSlice(long lastPlace) {
        List<Row> slice = bulk.query(
                "SELECT place, kind, room_id, happened_at FROM pending_result WHERE place <= ? ORDER BY place LIMIT "
                        + SLICE + lock,
                (row, index) ->
                        new Row(row.getLong(1), new Ranker.Pending(row.getString(2), row.getString(3), row.getLong(4))),
                lastPlace);
        for (Ranker ranker : rankers) {
            List<Ranker.Pending> own = slice.stream()
                    .map(Row::result)
                    .filter(result -> result.kind().equals(ranker.kind()))
                    .toList();
            if (!own.isEmpty()) {
                standings.apply(ranker.changesBy(own));
            }
        }
        bulk.update("DELETE FROM pending_result WHERE place = ?", slice.stream(), counted -> row(counted.place));
        return slice.size() == SLICE;
    }
}
