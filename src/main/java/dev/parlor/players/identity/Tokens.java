package dev.parlor.players.identity;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** A player holds one secret token a device. Issuing and revoking are for a group commit's transaction. */
@Service
public class Tokens implements PlayerData {
    /** Published once some or all of a player's tokens are void. */
    public record Revoked(String playerId) {}

    private static final int CACHED = 50_000;

    /** So that every token in use is read anew now and then, which is how a visit is noticed. */
    private static final Duration CACHED_FOR = Duration.ofHours(12);

    private final Cache<String, String> playerByHash;
    private final Set<String> visitors = ConcurrentHashMap.newKeySet();
    private final Players players;
    private final JdbcClient jdbc;
    private final AfterCommit announcer;
    private final Clock clock;

    private final ApplicationEventPublisher events;

    Tokens(Players players, JdbcClient jdbc, AfterCommit announcer, ApplicationEventPublisher events, Clock clock) {
        this.players = players;
        this.events = events;
        this.jdbc = jdbc;
        this.announcer = announcer;
        this.clock = clock;
        playerByHash = Caffeine.newBuilder()
                .maximumSize(CACHED)
                .expireAfterWrite(CACHED_FOR)
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .build();
    }

    public Optional<String> playerOf(String token) {
        return playerOfHash(Digests.sha256(token));
    }

    /** The cache reads and stores in one step, so a revocation cannot come between the two. */
    @SuppressWarnings("NullAway") // Caffeine stores nothing where the function gives null.
    public Optional<String> playerOfHash(String hash) {
        return Optional.ofNullable(playerByHash.get(hash, unused -> {
            Optional<String> owner = jdbc.sql("SELECT player_id FROM token WHERE hash = ?")
                    .param(hash)
                    .query(String.class)
                    .optional();
            owner.ifPresent(visitors::add);
            return owner.orElse(null);
        }));
    }

    /** The players whose tokens were read since the last call. */
    Set<String> takeVisitors() {
        Set<String> taken = Set.copyOf(visitors);
        visitors.removeAll(taken);
        return taken;
    }

    /** For players whose rows have been deleted. */
    void forget(List<String> playerIds) {
        playerByHash.asMap().values().removeAll(Set.copyOf(playerIds));
    }

    public void issue(String token, String playerId) {
        jdbc.sql("INSERT INTO token (hash, player_id, created_at) VALUES (?, ?, ?)")
                .params(Digests.sha256(token), playerId, clock.millis())
                .update();
    }

    public void revoke(String playerId, Predicate<String> whichHashes) {
        List<String> hashes = jdbc
                .sql("SELECT hash FROM token WHERE player_id = ?")
                .param(playerId)
                .query((row, index) -> row.getString(1))
                .list()
                .stream()
                .filter(whichHashes)
                .toList();
        hashes.forEach(
                hash -> jdbc.sql("DELETE FROM token WHERE hash = ?").param(hash).update());
        players.stamp(playerId);
        announcer.onCommit(() -> hashes.forEach(playerByHash::invalidate), new Revoked(playerId));
    }

    void readAfresh(String playerId) {
        playerByHash.asMap().values().removeIf(playerId::equals);
        events.publishEvent(new Revoked(playerId));
    }

    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of("token.player_id", GuestRule.DELETE_ROWS);
    }

    @Override
    public void delete(String playerId) {
        revoke(playerId, any -> true);
    }

    @Override
    public List<Export> exports() {
        return List.of(new Export("devices", "SELECT created_at FROM token WHERE player_id = ? ORDER BY created_at"));
    }
}
