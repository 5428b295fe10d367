package dev.parlor.features.admin;

import dev.parlor.platform.cleanup.Cleaner;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.PlayerData;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

@Component
record AdminData(JdbcClient jdbc, GroupCommit commits) implements PlayerData, Cleaner {
    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of(
                "report.reporter_id",
                GuestRule.KEEP_GUEST,
                "report.subject_id",
                GuestRule.KEEP_GUEST,
                "admin_action.subject",
                GuestRule.KEEP_GUEST);
    }

    @Override
    public void delete(String playerId) {
        jdbc.sql("DELETE FROM report WHERE reporter_id = ? OR (kind = 'player' AND subject_id = ?)")
                .params(playerId, playerId)
                .update();
        // The log keeps what the host did, but not the names that it noted.
        jdbc.sql("UPDATE admin_action SET detail = '' WHERE subject = ?")
                .param(playerId)
                .update();
    }

    @Override
    public List<Export> exports() {
        return List.of(
                new Export(
                        "reports",
                        "SELECT kind, subject_id, reason, note, reported_at FROM report WHERE reporter_id = ? ORDER BY reported_at"));
    }

    @Override
    public boolean cleanSome(long now) {
        List<String> expired = jdbc.sql("SELECT hash FROM admin_token WHERE expires_at <= ? LIMIT " + BATCH)
                .param(now)
                .query((row, index) -> row.getString(1))
                .list();
        if (!expired.isEmpty()) {
            commits.submit(() -> jdbc.sql("DELETE FROM admin_token WHERE hash IN (:hashes)")
                            .param("hashes", expired)
                            .update())
                    .join();
        }
        return !expired.isEmpty();
    }
}
