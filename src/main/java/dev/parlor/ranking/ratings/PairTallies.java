package dev.parlor.ranking.ratings;

import static dev.parlor.platform.storage.Bulk.LIST;
import static dev.parlor.platform.storage.Bulk.column;
import static dev.parlor.platform.storage.Bulk.row;

import dev.parlor.platform.cleanup.Cleaner;
import dev.parlor.platform.storage.Bulk;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.PlayerData;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Counts each pair's games of the day on a board, at a cost that does not grow with their number. */
@Component
public record PairTallies(Bulk bulk, GroupCommit commits) implements PlayerData, Cleaner {
    /** The same for both seatings. */
    public record Pair(String board, String lowerId, String higherId) {
        public static Pair of(String board, String one, String other) {
            return one.compareTo(other) < 0 ? new Pair(board, one, other) : new Pair(board, other, one);
        }
    }

    /** The games are those on the day of the last one. */
    public record Tally(int games, long playedAt) {
        public static final Tally NONE = new Tally(0, 0);

        public Tally plusGame(long at, long dayStart) {
            return new Tally(playedAt < dayStart ? 1 : games + 1, Math.max(playedAt, at));
        }
    }

    /** Longer than a day in any time zone. */
    private static final long KEPT_MS = Duration.ofDays(2).toMillis();

    /** Without those who have none. The caller holds the players' locks. */
    public Map<Pair, Tally> of(Collection<Pair> pairs) {
        return bulk
                .query(
                        "SELECT tally.board, player_id, opponent_id, games, played_at FROM UNNEST(" + LIST + ", " + LIST
                                + ", " + LIST + ") AS wanted (board, lower_id, higher_id)"
                                + " JOIN pair_tally tally ON player_id = lower_id AND opponent_id = higher_id AND tally.board = wanted.board",
                        (row, index) -> Map.entry(
                                new Pair(row.getString(1), row.getString(2), row.getString(3)),
                                new Tally(row.getInt(4), row.getLong(5))),
                        column(pairs, Pair::board),
                        column(pairs, Pair::lowerId),
                        column(pairs, Pair::higherId))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (one, same) -> one));
    }

    /** Takes the pairs that {@link #of} found, whose rows are there already. */
    public void store(Map<Pair, Tally> tallies, Set<Pair> stored) {
        bulk.update(
                "UPDATE pair_tally SET games = ?, played_at = ? WHERE board = ? AND player_id = ? AND opponent_id = ?",
                tallies.entrySet().stream().filter(entry -> stored.contains(entry.getKey())),
                PairTallies::toRow);
        bulk.update(
                "INSERT INTO pair_tally (games, played_at, board, player_id, opponent_id) VALUES (?, ?, ?, ?, ?)",
                tallies.entrySet().stream().filter(entry -> !stored.contains(entry.getKey())),
                PairTallies::toRow);
    }

    @Override
    public boolean cleanSome(long now) {
        List<Pair> old = bulk.query(
                "SELECT board, player_id, opponent_id FROM pair_tally WHERE played_at < ? LIMIT " + BATCH,
                (row, index) -> new Pair(row.getString(1), row.getString(2), row.getString(3)),
                now - KEPT_MS);
        if (!old.isEmpty()) {
            commits.submit(() -> bulk.update(
                            "DELETE FROM pair_tally WHERE board = ? AND player_id = ? AND opponent_id = ? AND played_at < ?",
                            old.stream(),
                            pair -> row(pair.board, pair.lowerId, pair.higherId, now - KEPT_MS)))
                    .join();
        }
        return !old.isEmpty();
    }

    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of("pair_tally.player_id", GuestRule.IGNORE, "pair_tally.opponent_id", GuestRule.IGNORE);
    }

    /** A tally says less than the games that stay for the opponent, and expires by itself. */
    @Override
    public void delete(String playerId) {}

    private static @Nullable Object[] toRow(Map.Entry<Pair, Tally> entry) {
        Pair pair = entry.getKey();
        return row(entry.getValue().games, entry.getValue().playedAt, pair.board, pair.lowerId, pair.higherId);
    }
}
