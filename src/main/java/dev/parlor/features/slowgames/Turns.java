package dev.parlor.features.slowgames;

import dev.parlor.platform.time.Uptime;
import dev.parlor.players.identity.PlayerData;
import dev.parlor.rooms.journal.RoomData;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored turn of each game of days in play. Changes are for a group commit's transaction. */
@Component
class Turns implements PlayerData, RoomData {
    /** One player's side of a game. {@code dueAt} is when the move that is owed runs out, whoever owes it. */
    record Turn(String room, String game, String playerId, String opponentId, boolean isOwn, long beganAt, long dueAt) {
        Turn ofOpponent() {
            return new Turn(room, game, /* playerId= */ opponentId, /* opponentId= */ playerId, !isOwn, beganAt, dueAt);
        }
    }

    private final JdbcClient jdbc;
    private final Uptime uptime;
    private final Clock clock;

    Turns(JdbcClient jdbc, Uptime uptime, Clock clock) {
        this.jdbc = jdbc;
        this.uptime = uptime;
        this.clock = clock;
    }

    void put(Turn turn) {
        for (Turn side : List.of(turn, turn.ofOpponent())) {
            jdbc.sql(
                            "INSERT INTO slow_turn (room_id, game, player_id, opponent_id, own_turn, began_at, due_at) VALUES (?, ?, ?, ?, ?, ?, ?)")
                    .params(side.room, side.game, side.playerId, side.opponentId, side.isOwn, side.beganAt, side.dueAt)
                    .update();
        }
    }

    void remove(String room) {
        jdbc.sql("DELETE FROM slow_turn WHERE room_id = ?").param(room).update();
    }

    List<Turn> of(String playerId) {
        return where("player_id = ?", playerId);
    }

    Optional<Turn> owedIn(String room) {
        return where("room_id = ? AND own_turn", room).stream().findAny();
    }

    @Override
    public Map<String, GuestRule> playerColumns() {
        return Map.of("slow_turn.player_id", GuestRule.IGNORE, "slow_turn.opponent_id", GuestRule.IGNORE);
    }

    @Override
    public Map<String, Keeps> roomColumns() {
        return Map.of("slow_turn.room_id", Keeps.NOTHING);
    }

    /** The opponent's row goes with the game's end. */
    @Override
    public void delete(String playerId) {
        jdbc.sql("DELETE FROM slow_turn WHERE player_id = ?").param(playerId).update();
    }

    /** A room learns of downtime only when it is next loaded, so that is added here. */
    private List<Turn> where(String condition, String id) {
        long now = clock.millis();
        return jdbc.sql("SELECT room_id, game, player_id, opponent_id, own_turn, began_at, due_at FROM slow_turn WHERE "
                        + condition)
                .param(id)
                .query((row, index) -> new Turn(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getString(4),
                        row.getBoolean(5),
                        row.getLong(6),
                        row.getLong(7) + uptime.downtime(row.getLong(6), now)))
                .list();
    }
}
