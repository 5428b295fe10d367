package dev.parlor.players.contacts;

import dev.parlor.players.identity.PlayerData;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

@Component
record ContactData(JdbcClient jdbc) implements PlayerData {
    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of("contact.player_id", GuestRule.KEEP_GUEST, "contact.other_id", GuestRule.DELETE_ROWS);
    }

    @Override
    public void delete(String playerId) {
        jdbc.sql("DELETE FROM contact WHERE player_id = ?").param(playerId).update();
        jdbc.sql("DELETE FROM contact WHERE other_id = ?").param(playerId).update();
    }

    /** Being blocked does not count, since the question would give it away. */
    @Override
    public boolean hasProgress(String guestId) {
        return Stream.of("player_id = ?", "other_id = ? AND NOT blocked")
                .anyMatch(condition -> jdbc.sql("SELECT 1 FROM contact WHERE " + condition + " LIMIT 1")
                        .param(guestId)
                        .query(Integer.class)
                        .optional()
                        .isPresent());
    }

    /** The guest's lists join the account's, and the account takes the guest's place on the lists of others. A block outweighs a friendship. */
    @Override
    public void merge(String guestId, String accountId) {
        move("player_id", "other_id", guestId, accountId);
        move("other_id", "player_id", guestId, accountId);
        delete(guestId);
    }

    @Override
    public List<Export> exports() {
        String list =
                "SELECT other_id AS player, created_at FROM contact WHERE player_id = ? AND %s ORDER BY created_at, other_id";
        return List.of(
                new Export("friends", list.formatted("NOT blocked")), new Export("blocked", list.formatted("blocked")));
    }

    private void move(String side, String farSide, String guestId, String accountId) {
        for (String sql : List.of(
                "UPDATE contact SET blocked = TRUE WHERE %1$s = :account AND %2$s IN (SELECT %2$s FROM contact WHERE %1$s = :guest AND blocked)",
                "UPDATE contact SET %1$s = :account WHERE %1$s = :guest AND %2$s <> :account AND %2$s NOT IN (SELECT %2$s FROM contact WHERE %1$s = :account)")) {
            jdbc.sql(sql.formatted(side, farSide))
                    .param("guest", guestId)
                    .param("account", accountId)
                    .update();
        }
    }
}
