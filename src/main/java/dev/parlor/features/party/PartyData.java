package dev.parlor.features.party;

import dev.parlor.platform.cleanup.Cleaner;
import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.PlayerData;
import dev.parlor.rooms.journal.RoomData;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Has memberships follow their players, and deletes a party as long after its last change as an unranked replay after its end. */
@Component
record PartyData(JdbcClient jdbc, GroupCommit commits, Settings settings) implements PlayerData, RoomData, Cleaner {
    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of("party.host_id", GuestRule.KEEP_GUEST, "party_member.player_id", GuestRule.KEEP_GUEST);
    }

    @Override
    public Map<String, Keeps> roomColumns() {
        return Map.of("party_game.room_id", Keeps.NOTHING);
    }

    /** The tables keep their line, for the others' sake. */
    @Override
    public void delete(String playerId) {
        jdbc.sql("UPDATE party_member SET name = '' WHERE player_id = ?")
                .param(playerId)
                .update();
        jdbc.sql("UPDATE party SET name = '', version = version + 1 WHERE host_id = ?")
                .param(playerId)
                .update();
    }

    @Override
    public boolean hasProgress(String guestId) {
        return jdbc.sql("SELECT 1 FROM party_member WHERE player_id = ? UNION SELECT 1 FROM party WHERE host_id = ?")
                .params(guestId, guestId)
                .query(Integer.class)
                .optional()
                .isPresent();
    }

    /** A new version has every server read the members afresh. Where both have joined, each stays who they were. */
    @Override
    public void merge(String guestId, String accountId) {
        Map<String, String> ids = Map.of("guest", guestId, "account", accountId);
        for (String sql : List.of(
                "UPDATE party SET version = version + 1 WHERE id IN (SELECT party_id FROM party_member WHERE player_id = :guest)",
                "UPDATE party SET version = version + 1, host_id = :account WHERE host_id = :guest",
                "UPDATE party_member SET player_id = :account WHERE player_id = :guest AND party_id NOT IN (SELECT party_id FROM party_member WHERE player_id = :account)")) {
            jdbc.sql(sql).params(ids).update();
        }
    }

    @Override
    public List<Export> exports() {
        return List.of(
                new Export("hostedParties", "SELECT id AS party, code, name FROM party WHERE host_id = ? ORDER BY id"),
                new Export(
                        "joinedParties",
                        "SELECT party_id AS party, name FROM party_member WHERE player_id = ? ORDER BY party_id"));
    }

    @Override
    public boolean cleanSome(long now) {
        long before = now - settings.keepUnrankedReplays().toMillis();
        Optional<String> old = jdbc.sql("SELECT id FROM party WHERE changed_at < ? ORDER BY changed_at LIMIT 1")
                .param(before)
                .query((row, index) -> row.getString(1))
                .optional();
        old.ifPresent(id -> commits.callInBackground(() -> erase(id, before)));
        return old.isPresent();
    }

    private boolean erase(String id, long before) {
        boolean isStillOld = jdbc.sql("DELETE FROM party WHERE id = ? AND changed_at < ?")
                        .params(id, before)
                        .update()
                > 0;
        if (isStillOld) {
            for (String table : List.of("party_step", "party_member", "party_game")) {
                jdbc.sql("DELETE FROM " + table + " WHERE party_id = ?")
                        .param(id)
                        .update();
            }
        }
        return isStillOld;
    }
}
