package dev.parlor.features.account;

import dev.parlor.features.daily.DailyRecords;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.Players;
import dev.parlor.players.progress.ProgressStore;
import dev.parlor.ranking.results.Corrections;
import dev.parlor.rooms.runtime.ServerRooms;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

/** Deletes a player. What stays is a nameless row, and the games that refer to it. */
@Service
record PlayerDeletion(
        JdbcTemplate jdbc,
        GroupCommit commits,
        Players players,
        Devices devices,
        ServerRooms rooms,
        Corrections corrections,
        ProgressStore progress,
        DailyRecords dailies) {
    void delete(String playerId) {
        rooms.resignAll(playerId);
        commits.submit(() -> {
                    players.erase(playerId);
                    devices.signOut(playerId, any -> true);
                    progress.forget(playerId);
                    dailies.forget(playerId);
                    corrections.forget(playerId);
                    jdbc.update("DELETE FROM account WHERE player_id = ?", playerId);
                    jdbc.update(
                            "DELETE FROM report WHERE reporter_id = ? OR (kind = 'player' AND subject_id = ?)",
                            playerId,
                            playerId);
                    // The log keeps what the host did, but not the names that it noted.
                    jdbc.update("UPDATE admin_action SET detail = '' WHERE subject = ?", playerId);
                })
                .join();
    }
}
