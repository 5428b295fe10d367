package dev.parlor.players.identity;

import dev.parlor.platform.peers.Peers;
import dev.parlor.platform.storage.GroupCommit;
import java.time.Clock;
import java.util.Set;
import org.springframework.context.annotation.Profile;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Brings this server the new names, bans and sign-outs that others stored, within a second. It asks the database, since
 * these must not go missing as a message can.
 */
@Component
@Profile(Peers.PROFILE)
class RemotePlayerChanges {
    private record Change(String playerId, long at) {}

    /** A change is stamped before its commit, and by another server's clock. */
    private static final long OVERLAP_MS = 30_000;

    private final JdbcClient jdbc;
    private final GroupCommit commits;
    private final Players players;
    private final Tokens tokens;
    private final Clock clock;
    private Set<Change> known = Set.of();
    private long askedAt;

    RemotePlayerChanges(JdbcClient jdbc, GroupCommit commits, Players players, Tokens tokens, Clock clock) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.players = players;
        this.tokens = tokens;
        this.clock = clock;
        askedAt = clock.millis();
    }

    @Scheduled(fixedDelay = 1_000)
    void poll() {
        if (commits.isFailing()) {
            return;
        }
        long now = clock.millis();
        var recent = Set.copyOf(jdbc.sql("SELECT id, changed_at FROM player WHERE changed_at > ?")
                .param(askedAt - OVERLAP_MS)
                .query((row, index) -> new Change(row.getString(1), row.getLong(2)))
                .list());
        for (Change change : recent) {
            if (!known.contains(change)) {
                players.readAfresh(change.playerId);
                tokens.readAfresh(change.playerId);
            }
        }
        known = recent;
        askedAt = now;
    }
}
