package dev.parlor.players.identity;

import dev.parlor.platform.cleanup.Cleaner;
import dev.parlor.platform.cleanup.Columns;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.PlayerData.GuestRule;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Deletes the players who have nothing here and have stopped coming, such as a crawler's or a link preview's. */
@Component
public class UnusedGuests implements Cleaner {
    public static final Duration KEPT_FOR = Duration.ofDays(30);

    private static final long DAY_MS = Duration.ofDays(1).toMillis();

    private final JdbcClient jdbc;
    private final GroupCommit commits;
    private final Players players;
    private final Tokens tokens;
    private final String isUnused;
    private final List<String> deletedAlong;

    UnusedGuests(JdbcClient jdbc, GroupCommit commits, Players players, Tokens tokens, AllPlayerData data) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.players = players;
        this.tokens = tokens;
        isUnused = Columns.noneHolds(data.columns(GuestRule.KEEP_GUEST), "player.id");
        deletedAlong = data.columns(GuestRule.DELETE_ROWS);
    }

    /** Stores the visits of those who have shown a token since the last call, and of these others. */
    public void noteVisits(Set<String> others, long now) {
        List<String> all = Stream.concat(tokens.takeVisitors().stream(), others.stream())
                .distinct()
                .sorted()
                .toList();
        for (int from = 0; from < all.size(); from += BATCH) {
            List<String> batch = all.subList(from, Math.min(all.size(), from + BATCH));
            List<String> outdated = idsWhere(
                    "id IN (:ids) AND GREATEST(used_at, created_at) < :since",
                    Map.of("ids", batch, "since", now - DAY_MS));
            // Another server may have deleted one just after their token was read here.
            List<String> present = idsWhere("id IN (:ids)", Map.of("ids", batch));
            if (present.size() < batch.size()) {
                forget(batch.stream().filter(id -> !present.contains(id)).toList());
            }
            if (!outdated.isEmpty()) {
                commits.submit(() -> markUsed(outdated, now)).join();
            }
        }
    }

    @Override
    public boolean cleanSome(long now) {
        long since = now - KEPT_FOR.toMillis();
        List<String> neverBack = idsWhere("used_at = 0 AND created_at < :since LIMIT " + BATCH, Map.of("since", since));
        List<String> away = neverBack.isEmpty()
                ? idsWhere("used_at > 0 AND used_at < :since LIMIT " + BATCH, Map.of("since", since))
                : neverBack;
        if (away.isEmpty()) {
            return false;
        }
        forget(commits.call(() -> deleteUnused(away, since, now)));
        return true;
    }

    private void forget(List<String> deleted) {
        players.forget(deleted);
        tokens.forget(deleted);
    }

    private List<String> deleteUnused(List<String> away, long since, long now) {
        // The lock holds off a new seat for the player, whose foreign key needs the row.
        List<String> locked = idsWhere(
                "id IN (:ids) AND GREATEST(used_at, created_at) < :since ORDER BY id FOR UPDATE",
                Map.of("ids", away, "since", since));
        if (locked.isEmpty()) {
            return List.of();
        }
        List<String> unused = idsWhere("id IN (:ids) AND NOT banned AND " + isUnused, Map.of("ids", locked));
        if (!unused.isEmpty()) {
            for (String column : deletedAlong) {
                jdbc.sql("DELETE FROM " + Columns.tableOf(column) + " WHERE " + column + " IN (:ids)")
                        .param("ids", unused)
                        .update();
            }
            jdbc.sql("DELETE FROM player WHERE id IN (:ids)")
                    .param("ids", unused)
                    .update();
        }
        markUsed(locked, now);
        return unused;
    }

    private void markUsed(List<String> ids, long now) {
        jdbc.sql("UPDATE player SET used_at = :now WHERE id IN (:ids)")
                .param("now", now)
                .param("ids", ids)
                .update();
    }

    private List<String> idsWhere(String condition, Map<String, ?> parameters) {
        return jdbc.sql("SELECT id FROM player WHERE " + condition)
                .params(parameters)
                .query((row, index) -> row.getString(1))
                .list();
    }
}
