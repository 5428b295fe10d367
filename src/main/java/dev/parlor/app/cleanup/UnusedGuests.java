package dev.parlor.app.cleanup;

import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.Players;
import dev.parlor.players.identity.Tokens;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Deletes the players who have nothing here and have stopped coming, such as a crawler's or a link preview's. */
@Component
record UnusedGuests(Rows rows, GroupCommit commits, Players players, Tokens tokens) {
    static final Duration PATIENCE = Duration.ofDays(30);

    /** A player whom one of these names stays. */
    static final List<String> USES = List.of(
            "seat.player_id",
            "account.player_id",
            "sign_in_link.player_id",
            "progress.player_id",
            "standing.player_id",
            "summary.player_id",
            "duel_result.player_id",
            "game_result.player_id",
            "run.player_id",
            "average_attempt.player_id",
            "daily_attempt.player_id",
            "published_level.author_id",
            "report.reporter_id",
            "report.subject_id",
            "admin_action.subject");

    private static final long DAY_MS = Duration.ofDays(1).toMillis();

    /** Stores that these players were here, where that is news. */
    void noteVisits(Set<String> visitors, long now) {
        List<String> all = visitors.stream().sorted().toList();
        for (int from = 0; from < all.size(); from += Rows.BATCH) {
            List<String> batch = all.subList(from, Math.min(all.size(), from + Rows.BATCH));
            List<String> news = rows.select(
                    "SELECT id FROM player WHERE GREATEST(used_at, created_at) < ? AND id IN (:ids)",
                    batch,
                    now - DAY_MS);
            // Another server may have deleted one just after their token was read here.
            List<String> present = rows.select("SELECT id FROM player WHERE id IN (:ids)", batch);
            if (present.size() < batch.size()) {
                forget(batch.stream().filter(id -> !present.contains(id)).toList());
            }
            if (!news.isEmpty()) {
                commits.submit(() -> rows.update("UPDATE player SET used_at = ? WHERE id IN (:ids)", news, now))
                        .join();
            }
        }
    }

    /** Decides about one batch of players. False if there was none. */
    boolean judgeSome(long now) {
        long since = now - PATIENCE.toMillis();
        List<String> neverBack = rows.firstBatch("SELECT id FROM player WHERE used_at = 0 AND created_at < ?", since);
        List<String> away = neverBack.isEmpty()
                ? rows.firstBatch("SELECT id FROM player WHERE used_at > 0 AND used_at < ?", since)
                : neverBack;
        if (away.isEmpty()) {
            return false;
        }
        forget(commits.call(() -> judge(away, since, now)));
        return true;
    }

    private void forget(List<String> deleted) {
        players.forget(deleted);
        tokens.forget(deleted);
    }

    private List<String> judge(List<String> away, long since, long now) {
        // The lock holds off a new seat for the player, whose foreign key needs the row.
        List<String> ours = rows.select(
                "SELECT id FROM player WHERE GREATEST(used_at, created_at) < ? AND id IN (:ids) ORDER BY id FOR UPDATE",
                away,
                since);
        List<String> unused = rows.select(
                "SELECT id FROM player WHERE id IN (:ids) AND NOT banned AND " + Rows.unknownTo(USES, "player.id"),
                ours);
        rows.update("DELETE FROM token WHERE player_id IN (:ids)", unused);
        rows.update("DELETE FROM player WHERE id IN (:ids)", unused);
        rows.update("UPDATE player SET used_at = ? WHERE id IN (:ids)", ours, now);
        return unused;
    }
}
