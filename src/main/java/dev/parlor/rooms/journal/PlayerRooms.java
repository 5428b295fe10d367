package dev.parlor.rooms.journal;

import dev.parlor.players.identity.PlayerData;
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

    /** Steps that nobody asked for, such as the one after a restart, are not play. */
    public Optional<Long> lastPlayedAt(String room) {
        return jdbc.sql(
                        "SELECT happened_at FROM step WHERE room_id = ? AND seat IS NOT NULL ORDER BY room_id DESC, version DESC LIMIT 1")
                .param(room)
                .query(Long.class)
                .optional();
    }

    /** For a group commit's transaction. Which seats go with a merge is for the results to say. */
    public void moveSeats(List<String> rooms, String guestId, String accountId) {
        for (String room : rooms) {
            // Joining '' to the player keeps H2 off the player's index, by which it would read all their seats.
            jdbc.sql("UPDATE seat SET player_id = ? WHERE room_id = ? AND player_id || '' = ?")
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
