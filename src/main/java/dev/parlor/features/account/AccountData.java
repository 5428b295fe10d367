package dev.parlor.features.account;

import dev.parlor.platform.cleanup.Cleaner;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.PlayerData;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

@Component
record AccountData(JdbcClient jdbc, GroupCommit commits, SignInLinks links) implements PlayerData, Cleaner {
    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of("account.player_id", GuestRule.KEEP_GUEST, "sign_in_link.player_id", GuestRule.KEEP_GUEST);
    }

    @Override
    public void delete(String playerId) {
        links.cancel(playerId);
        jdbc.sql("DELETE FROM account WHERE player_id = ?").param(playerId).update();
    }

    @Override
    public boolean cleanSome(long now) {
        List<String> expired = jdbc.sql("SELECT hash FROM sign_in_link WHERE expires_at <= ? LIMIT " + BATCH)
                .param(now)
                .query((row, index) -> row.getString(1))
                .list();
        if (!expired.isEmpty()) {
            commits.submit(() -> jdbc.sql("DELETE FROM sign_in_link WHERE hash IN (:hashes)")
                            .param("hashes", expired)
                            .update())
                    .join();
        }
        return !expired.isEmpty();
    }
}
