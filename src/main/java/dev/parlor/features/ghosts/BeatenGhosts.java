package dev.parlor.features.ghosts;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.ghost.Ghost;
import dev.parlor.players.contacts.Contacts;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.PlayerData;
import dev.parlor.players.identity.Players;
import dev.parlor.players.notices.Notices;
import dev.parlor.rooms.journal.Append;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.journal.RoomData;
import dev.parlor.rooms.journal.StoredRoom;
import dev.parlor.rooms.opening.RoomListener;
import dev.parlor.rooms.rules.RoomState;
import dev.parlor.rooms.rules.Step;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Tells the player of a run that its ghost was beaten: once for each who beats it. */
@Component
record BeatenGhosts(JdbcClient jdbc, Journal journal, Players players, Contacts contacts, Notices notices)
        implements RoomListener, PlayerData, RoomData {
    static final String NOTICE = "ghost-beaten";
    private static final Duration TOLD_FOR = Duration.ofDays(7);

    @Override
    public void stepped(History<?> history, Step step, RoomState<?> next, Append into) {
        Outcome outcome = next.table().result();
        StoredRoom room = history.room();
        if (outcome == null || history.state().isOver() || !room.mode().equals(Ghost.MODE.name())) {
            return;
        }
        var options = (Ghost.Options) history.book().readOptions(room.options());
        if (options.target().orElseThrow().isBeatenBy(outcome) && !wasHelped(history, step)) {
            String racerId = history.seats().first();
            into.alongside(() -> tell(options.room(), room, racerId));
        }
    }

    /** The step that ends a run takes no help, but may find it too fast. */
    private static <S> boolean wasHelped(History<S> history, Step last) {
        return history.book().mode().setup() instanceof Ghost<S> ghost
                && ghost.dealer().wasHelped(history.state().after(last).position());
    }

    private void tell(String runId, StoredRoom race, String racerId) {
        Player racer = players.lock(racerId);
        String ownerId = journal.seats(runId).getOrDefault(0, racerId);
        if (ownerId.equals(racerId)
                || !racer.mayBeRanked()
                || players.get(ownerId).deleted()
                || contacts.blocks(ownerId, racerId)) {
            return;
        }
        int added = jdbc.sql("""
            INSERT INTO beaten_ghost (room_id, player_id) SELECT :run, :racer
            WHERE NOT EXISTS (SELECT 1 FROM beaten_ghost WHERE room_id = :run AND player_id = :racer)""").param("run", runId).param("racer", racerId).update();
        if (added > 0) {
            notices.send(
                    ownerId,
                    NOTICE,
                    race.id(),
                    Map.of("room", race.id(), "ghost", runId, "game", race.game(), "player", racer),
                    TOLD_FOR);
        }
    }

    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of("beaten_ghost.player_id", GuestRule.DELETE_ROWS);
    }

    /** A row goes with its room, by the foreign key. */
    @Override
    public Map<String, Keeps> roomColumns() {
        return Map.of("beaten_ghost.room_id", Keeps.NOTHING);
    }

    @Override
    public void delete(String playerId) {
        jdbc.sql("DELETE FROM beaten_ghost WHERE player_id = ?").param(playerId).update();
    }

    @Override
    public List<Export> exports() {
        return List.of(new Export(
                "beatenGhosts", "SELECT room_id AS room FROM beaten_ghost WHERE player_id = ? ORDER BY room_id"));
    }
}
