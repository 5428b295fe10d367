package dev.parlor.features.push;

import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.storage.Ids;
import dev.parlor.players.identity.PlayerData;
import dev.parlor.players.identity.Players;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The browsers that have asked for pushes. Changes are for a group commit's transaction. */
@Component
class PushSubscriptions implements PlayerData {
    /** The keys are the browser's, in URL-safe Base64. The token's hash names the device. */
    record Subscription(
            String playerId,
            String tokenHash,
            String endpoint,
            String p256dh,
            String auth,
            String locale,
            String siteUrl) {}

    private final JdbcClient jdbc;
    private final Players players;
    private final Limits limits;
    private final Clock clock;

    PushSubscriptions(JdbcClient jdbc, Players players, Limits limits, Clock clock) {
        this.jdbc = jdbc;
        this.players = players;
        this.limits = limits;
        this.clock = clock;
    }

    /** A browser has one endpoint, which goes to whoever plays there now. A player who has too many loses their oldest. */
    void put(Subscription wanted) {
        players.lock(wanted.playerId);
        jdbc.sql("DELETE FROM push_subscription WHERE endpoint = ?")
                .param(wanted.endpoint)
                .update();
        List<String> others = idsOf(wanted.playerId);
        if (limits.reached(Count.PUSH_SUBSCRIPTIONS, others::size)) {
            forget(others.get(0));
        }
        long now = clock.millis();
        jdbc.sql(
                        "INSERT INTO push_subscription (id, player_id, token_hash, endpoint, p256dh, auth, locale, site_url, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")
                .params(
                        Ids.next(now),
                        wanted.playerId,
                        wanted.tokenHash,
                        wanted.endpoint,
                        wanted.p256dh,
                        wanted.auth,
                        wanted.locale,
                        wanted.siteUrl,
                        now)
                .update();
    }

    boolean has(Subscription wanted) {
        return where("endpoint = ?", wanted.endpoint).filter(wanted::equals).isPresent();
    }

    Optional<Subscription> find(String id) {
        return where("id = ?", id);
    }

    /** Oldest first. */
    List<String> idsOf(String playerId) {
        return jdbc.sql("SELECT id FROM push_subscription WHERE player_id = ? ORDER BY created_at")
                .param(playerId)
                .query((row, index) -> row.getString(1))
                .list();
    }

    void forget(String id) {
        jdbc.sql("DELETE FROM push_subscription WHERE id = ?").param(id).update();
    }

    void forgetDevice(String playerId, String tokenHash) {
        jdbc.sql("DELETE FROM push_subscription WHERE player_id = ? AND token_hash = ?")
                .params(playerId, tokenHash)
                .update();
    }

    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of("push_subscription.player_id", GuestRule.DELETE_ROWS);
    }

    @Override
    public void delete(String playerId) {
        jdbc.sql("DELETE FROM push_subscription WHERE player_id = ?")
                .param(playerId)
                .update();
    }

    @Override
    public List<Export> exports() {
        return List.of(new Export(
                "pushSubscriptions",
                "SELECT endpoint, locale, created_at FROM push_subscription WHERE player_id = ? ORDER BY created_at"));
    }

    private Optional<Subscription> where(String condition, String value) {
        return jdbc.sql(
                        "SELECT player_id, token_hash, endpoint, p256dh, auth, locale, site_url FROM push_subscription WHERE "
                                + condition)
                .param(value)
                .query((row, index) -> new Subscription(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getString(4),
                        row.getString(5),
                        row.getString(6),
                        row.getString(7)))
                .optional();
    }
}
