package dev.parlor.players.notices;

import dev.parlor.players.identity.PlayerData;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

@Component
record NoticeData(JdbcClient jdbc) implements PlayerData {
    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of("notice.player_id", GuestRule.DELETE_ROWS);
    }

    @Override
    public void delete(String playerId) {
        jdbc.sql("DELETE FROM notice WHERE player_id = ?").param(playerId).update();
    }

    @Override
    public List<Export> exports() {
        return List.of(new Export(
                "notices",
                "SELECT body AS notice FROM notice WHERE player_id = ? AND expires_at > 0 ORDER BY changed_at",
                Set.of("notice")));
    }
}
