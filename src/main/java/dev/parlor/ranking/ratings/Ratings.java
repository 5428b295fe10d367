package dev.parlor.ranking.ratings;

import static dev.parlor.platform.storage.Bulk.LIST;
import static dev.parlor.platform.storage.Bulk.column;
import static dev.parlor.platform.storage.Bulk.row;

import dev.parlor.platform.storage.Bulk;
import dev.parlor.players.identity.PlayerData;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The stored ratings. Whoever changes one holds its player's lock. */
@Component
public record Ratings(Bulk bulk) implements PlayerData {
    /** Without those who have none. */
    public Map<Rating.Key, Rating> of(Collection<Rating.Key> keys) {
        return bulk
                .query(
                        "SELECT rating.board, rating.player_id, rating.rating, deviation, volatility, played_at FROM UNNEST("
                                + LIST + ", " + LIST + ") AS wanted (board, player_id)"
                                + " JOIN rating ON rating.board = wanted.board AND rating.player_id = wanted.player_id",
                        (row, index) -> Map.entry(
                                new Rating.Key(row.getString(1), row.getString(2)),
                                new Rating(
                                        new Glicko2(row.getDouble(3), row.getDouble(4), row.getDouble(5)),
                                        row.getObject(6, Long.class))),
                        column(keys, Rating.Key::board),
                        column(keys, Rating.Key::playerId))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (one, same) -> one));
    }

    /** Takes the keys that {@link #of} found, whose rows are there already. */
    public void store(Map<Rating.Key, Rating> ratings, Set<Rating.Key> stored) {
        bulk.update(
                "UPDATE rating SET rating = ?, deviation = ?, volatility = ?, played_at = ? WHERE board = ? AND player_id = ?",
                ratings.entrySet().stream().filter(entry -> stored.contains(entry.getKey())),
                Ratings::toRow);
        bulk.update(
                "INSERT INTO rating (rating, deviation, volatility, played_at, board, player_id) VALUES (?, ?, ?, ?, ?, ?)",
                ratings.entrySet().stream().filter(entry -> !stored.contains(entry.getKey())),
                Ratings::toRow);
    }

    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of("rating.player_id", GuestRule.IGNORE);
    }

    @Override
    public void delete(String playerId) {
        bulk.jdbc().update("DELETE FROM rating WHERE player_id = ?", playerId);
    }

    @Override
    public List<Export> exports() {
        return List.of(new Export(
                "ratings",
                "SELECT board, rating, deviation, volatility FROM rating WHERE player_id = ? ORDER BY board"));
    }

    private static @Nullable Object[] toRow(Map.Entry<Rating.Key, Rating> entry) {
        Glicko2 value = entry.getValue().value();
        return row(
                value.rating(),
                value.deviation(),
                value.volatility(),
                entry.getValue().playedAt(),
                entry.getKey().board(),
                entry.getKey().playerId());
    }
}
