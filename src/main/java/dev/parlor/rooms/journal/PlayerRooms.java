package dev.parlor.rooms.journal;

import dev.parlor.players.identity.PlayerData;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The rooms that players have sat in, for those who list, export or merge them. */
@Component
public class PlayerRooms implements PlayerData, RoomData {
    /** What a list of games shows of a room. It is not replayable once the clean-up has let its steps go. */
    public record Heading(String room, String game, String mode, String options, boolean replayable) {}

    public record Unfinished(
            Heading heading, long createdAt, long playedAt, Optional<String> opponentId, Optional<String> keptFor) {}

    public record Playing(Heading heading, String playerId) {}

    private final JdbcClient jdbc;

    PlayerRooms(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** By room, for one or more. */
    public Map<String, Heading> headings(List<String> rooms) {
        return jdbc
                .sql("SELECT id, game, mode, options, retention <> 'gone' FROM room WHERE id IN (:rooms)")
                .param("rooms", rooms)
                .query((row, index) -> new Heading(
                        row.getString(1), row.getString(2), row.getString(3), row.getString(4), row.getBoolean(5)))
                .list()
                .stream()
                .collect(Collectors.toMap(Heading::room, heading -> heading));
    }

    /** Newest first. Steps that nobody asked for, such as the one after a restart, are not play. */
    public List<Unfinished> unfinished(String playerId) {
        return jdbc
                .sql("""
                        SELECT id, game, mode, options, created_at, kept_for,
                               (SELECT happened_at FROM step WHERE step.room_id = room.id AND step.seat IS NOT NULL
                                ORDER BY step.room_id DESC, version DESC LIMIT 1),
                               (SELECT player_id FROM seat other WHERE other.room_id = room.id AND other.player_id <> :player)
                        FROM seat own JOIN room ON room.id = own.room_id
                        WHERE own.player_id = :player AND own.unfinished = TRUE ORDER BY created_at DESC""")
                .param("player", playerId)
                .query((row, index) -> new Unfinished(
                        new Heading(row.getString(1), row.getString(2), row.getString(3), row.getString(4), true),
                        row.getLong(5),
                        Math.max(row.getLong(5), row.getLong(7)),
                        Optional.ofNullable(row.getString(8)),
                        Optional.ofNullable(row.getString(6))))
                .list()
                .stream()
                // On one screen the player has both seats.
                .distinct()
                .toList();
    }

    /** The rooms in which the challenger waits for this opponent. */
    public List<String> challenges(String challenger, String opponent) {
        return jdbc.sql("""
                        SELECT id FROM seat own JOIN room ON room.id = own.room_id
                        WHERE own.player_id = ? AND own.unfinished = TRUE AND kept_for = ?
                        AND NOT EXISTS (SELECT 1 FROM seat other WHERE other.room_id = own.room_id AND other.seat <> own.seat)""")
                .params(challenger, opponent)
                .query((row, index) -> row.getString(1))
                .list();
    }

    /** The seats of those of these rooms that are in play. One that waits for a player is left out, since its id would let anyone in. */
    public List<Playing> inPlay(Collection<String> rooms) {
        return rooms.isEmpty()
                ? List.of()
                : jdbc.sql("""
                        SELECT id, game, mode, options, own.player_id FROM room JOIN seat own ON own.room_id = room.id
                        WHERE id IN (:rooms) AND finished_at IS NULL AND (code IS NULL AND kept_for IS NULL AND waits_for IS NULL
                        OR EXISTS (SELECT 1 FROM seat other WHERE other.room_id = own.room_id AND other.seat <> own.seat))
                        ORDER BY created_at""")
                        .param("rooms", rooms)
                        .query((row, index) -> new Playing(
                                new Heading(
                                        row.getString(1), row.getString(2), row.getString(3), row.getString(4), true),
                                row.getString(5)))
                        .list();
    }

    /** For a group commit's transaction. Which seats go with a merge is for the results to say. */
    public void moveSeats(List<String> rooms, String guestId, String accountId) {
        for (String room : rooms) {
            // COALESCE keeps H2 off the player's index, by which it would read all their seats.
            jdbc.sql("UPDATE seat SET player_id = ? WHERE room_id = ? AND COALESCE(player_id, '') = ?")
                    .params(accountId, room, guestId)
                    .update();
        }
    }

    /** A room that is kept for a player who is gone ends by its deadline, as when they do not come. */
    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of(
                "seat.player_id",
                GuestRule.KEEP_GUEST,
                "room.creator_id",
                GuestRule.IGNORE,
                "room.kept_for",
                GuestRule.IGNORE,
                "answered_create.player_id",
                GuestRule.IGNORE);
    }

    @Override
    public Map<String, Keeps> roomColumns() {
        return Map.of(
                "seat.room_id",
                Keeps.NOTHING,
                "step.room_id",
                Keeps.NOTHING,
                "answered_create.room_id",
                Keeps.NOTHING,
                "room_to_erase.room_id",
                Keeps.NOTHING);
    }

    /** Rooms hold only the player's id, and stay for their opponents and spectators. */
    @Override
    public void delete(String playerId) {}

    @Override
    public boolean hasProgress(String guestId) {
        return jdbc.sql("SELECT 1 FROM seat WHERE player_id = ? LIMIT 1")
                .param(guestId)
                .query(Integer.class)
                .optional()
                .isPresent();
    }

    @Override
    public List<Export> exports() {
        return List.of(new Export(
                "rooms",
                "SELECT id AS room, game, mode, options, seat, created_at, finished_at FROM seat JOIN room ON id = room_id WHERE player_id = ? ORDER BY created_at, seat",
                Set.of("options")));
    }
}
