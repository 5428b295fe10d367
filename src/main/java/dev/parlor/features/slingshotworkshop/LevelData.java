package dev.parlor.features.slingshotworkshop;

import dev.parlor.players.identity.PlayerData;
import dev.parlor.rooms.journal.RoomData;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

@Component
record LevelData(JdbcClient jdbc) implements PlayerData, RoomData {
    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of(
                "published_level.author_id",
                GuestRule.KEEP_GUEST,
                "published_level_player.player_id",
                GuestRule.IGNORE);
    }

    @Override
    public Map<String, Keeps> roomColumns() {
        return Map.of("published_level.proof_room", Keeps.REPLAY);
    }

    /** Published levels stay, since others have results on them. */
    @Override
    public void delete(String playerId) {}

    @Override
    public void merge(String guestId, String accountId) {
        jdbc.sql("UPDATE published_level SET author_id = ? WHERE author_id = ?")
                .params(accountId, guestId)
                .update();
    }

    @Override
    public List<Export> exports() {
        return List.of(new Export(
                "levels",
                "SELECT id, name, design, published_at, plays, hidden, listed FROM published_level WHERE author_id = ? ORDER BY published_at",
                Set.of("design")));
    }
}
