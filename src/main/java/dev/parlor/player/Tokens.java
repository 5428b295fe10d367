package dev.parlor.player;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

/** A player holds one secret token a device. Issuing and revoking are for a group commit's transaction. */
@Service
public class Tokens {
    /** Published once some or all of a player's tokens are void. */
    public record Revoked(String playerId) {}

    private static final int CACHED = 50_000;

    private final Cache<String, String> playerByHash =
            Caffeine.newBuilder().maximumSize(CACHED).build();
    private final Players players;
    private final JdbcTemplate jdbc;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    Tokens(Players players, JdbcTemplate jdbc, ApplicationEventPublisher events, Clock clock) {
        this.players = players;
        this.jdbc = jdbc;
        this.events = events;
        this.clock = clock;
    }

    public Optional<String> playerOf(String token) {
        return playerOfHash(Digests.sha256(token));
    }

    /** The cache reads and stores in one step, so a revocation cannot come between the two. */
    @SuppressWarnings("NullAway") // Caffeine stores nothing where the function gives null.
    public Optional<String> playerOfHash(String hash) {
        return Optional.ofNullable(playerByHash.get(
                hash,
                unused -> column("SELECT player_id FROM token WHERE hash = ?", hash).stream()
                        .findAny()
                        .orElse(null)));
    }

    public void issue(String token, String playerId) {
        jdbc.update(
                "INSERT INTO token (hash, player_id, created_at) VALUES (?, ?, ?)",
                Digests.sha256(token),
                playerId,
                clock.millis());
    }

    public void revokeAll(String playerId) {
        revoke(playerId, hash -> true);
    }

    public void revoke(String playerId, Predicate<String> whichHashes) {
        List<String> hashes = column("SELECT hash FROM token WHERE player_id = ?", playerId).stream()
                .filter(whichHashes)
                .toList();
        hashes.forEach(hash -> jdbc.update("DELETE FROM token WHERE hash = ?", hash));
        players.stamp(playerId);
        Players.onCommit(() -> {
            hashes.forEach(playerByHash::invalidate);
            events.publishEvent(new Revoked(playerId));
        });
    }

    void readAfresh(String playerId) {
        playerByHash.asMap().values().removeIf(playerId::equals);
        events.publishEvent(new Revoked(playerId));
    }

    private List<String> column(String sql, String argument) {
        return jdbc.query(sql, (row, index) -> row.getString(1), argument);
    }
}
