package dev.parlor.players.notices;

import dev.parlor.players.identity.PlayerData;
import java.util.Map;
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
}
