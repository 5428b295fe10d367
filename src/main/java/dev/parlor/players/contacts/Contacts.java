package dev.parlor.players.contacts;

import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.settings.Settings;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import java.sql.ResultSet;
import java.time.Clock;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Friends and blocks. Each is one-sided, and a player has at most one of the two for another. Changes are for a group commit's transaction. */
@Service
public class Contacts {
    private final JdbcClient jdbc;
    private final Players players;
    private final Limits limits;
    private final Settings settings;
    private final Clock clock;

    Contacts(JdbcClient jdbc, Players players, Limits limits, Settings settings, Clock clock) {
        this.jdbc = jdbc;
        this.players = players;
        this.limits = limits;
        this.settings = settings;
        this.clock = clock;
    }

    /** Blocks work whatever the host has turned off. */
    public void requireFriendsOn() {
        if (!settings.friends()) {
            throw new Problem(HttpStatus.FORBIDDEN, "friends-off", "the host has turned friends off");
        }
    }

    /** The player's friends and blocks. */
    public List<Contact> of(String playerId) {
        return jdbc.sql("""
                        SELECT own.other_id, own.blocked, back.blocked, own.created_at, back.created_at FROM contact own
                        LEFT JOIN contact back ON back.player_id = own.other_id AND back.other_id = own.player_id
                        WHERE own.player_id = ?""")
                .param(playerId)
                .query((row, index) -> new Contact(
                        row.getString(1),
                        kindOf(row.getBoolean(2)),
                        kindOf(row.getObject(3, Boolean.class)),
                        Math.max(row.getLong(4), row.getLong(5))))
                .list();
    }

    /** The player and their friends. */
    public List<String> circleOf(String playerId) {
        requireFriendsOn();
        return Stream.concat(
                        Stream.of(playerId),
                        of(playerId).stream().filter(Contact::isFriend).map(Contact::id))
                .toList();
    }

    public Contact.Kind kind(String playerId, String otherId) {
        return kindOf(jdbc.sql("SELECT blocked FROM contact WHERE player_id = ? AND other_id = ?")
                .params(playerId, otherId)
                .query(Boolean.class)
                .optional()
                .orElse(null));
    }

    public boolean blocks(String playerId, String otherId) {
        return kind(playerId, otherId) == Contact.Kind.BLOCKED;
    }

    /** Whether either has blocked the other. */
    public boolean keepsApart(String oneId, String otherId) {
        return blocks(oneId, otherId) || blocks(otherId, oneId);
    }

    /** Those who have added the player since then, and are on neither of the player's lists. Newest first. */
    public List<String> addedBy(String playerId, long since, int limit) {
        return jdbc.sql("""
                        SELECT player_id FROM contact theirs WHERE other_id = ? AND created_at >= ? AND NOT blocked
                        AND NOT EXISTS (SELECT 1 FROM contact own WHERE own.player_id = theirs.other_id AND own.other_id = theirs.player_id)
                        ORDER BY created_at DESC LIMIT ?""")
                .params(playerId, since, limit)
                .query((row, index) -> row.getString(1))
                .list();
    }

    /** For each player whom any of these has blocked, those of them who have. */
    public Map<String, Set<String>> blockersAmong(Collection<String> playerIds) {
        var blockers = new HashMap<String, Set<String>>();
        if (!playerIds.isEmpty()) {
            jdbc.sql("SELECT other_id, player_id FROM contact WHERE player_id IN (:ids) AND blocked")
                    .param("ids", playerIds)
                    .query((ResultSet row) -> {
                        blockers.computeIfAbsent(row.getString(1), first -> new HashSet<>())
                                .add(row.getString(2));
                    });
        }
        return blockers;
    }

    /** Takes the place of the other kind, if the player has that. */
    public void put(String playerId, String otherId, Contact.Kind kind) {
        // Both, so that neither is deleted or merged meanwhile.
        if (Stream.of(playerId, otherId).sorted().map(players::lock).toList().stream()
                .anyMatch(Player::deleted)) {
            throw Problem.notFound("this player has been deleted");
        } else if (kind(playerId, otherId) == kind) {
            return;
        }
        boolean blocked = kind == Contact.Kind.BLOCKED;
        Count most = blocked ? Count.BLOCKS : Count.FRIENDS;
        if (limits.reached(
                most,
                () -> jdbc.sql("SELECT COUNT(*) FROM contact WHERE player_id = ? AND blocked = ?")
                        .params(playerId, blocked)
                        .query(Long.class)
                        .single())) {
            throw new Problem(
                    HttpStatus.TOO_MANY_REQUESTS,
                    "rate-limited",
                    most.explanation(),
                    List.of("list-full", most.most()));
        }
        remove(playerId, otherId, blocked ? Contact.Kind.FRIEND : Contact.Kind.BLOCKED);
        jdbc.sql("INSERT INTO contact (player_id, other_id, blocked, created_at) VALUES (?, ?, ?, ?)")
                .params(playerId, otherId, blocked, clock.millis())
                .update();
    }

    public void remove(String playerId, String otherId, Contact.Kind kind) {
        jdbc.sql("DELETE FROM contact WHERE player_id = ? AND other_id = ? AND blocked = ?")
                .params(playerId, otherId, kind == Contact.Kind.BLOCKED)
                .update();
    }

    private static Contact.Kind kindOf(@Nullable Boolean blocked) {
        return blocked == null ? Contact.Kind.NONE : blocked ? Contact.Kind.BLOCKED : Contact.Kind.FRIEND;
    }
}
