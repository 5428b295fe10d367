package dev.parlor.support;

import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Ids;
import java.time.Duration;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.JdbcTemplate;

/** Stores in a moment what would take hours to play. */
public record Past(TestSite site) {
    /** Rated games of tic-tac-toe, an hour apart, of which the player wins two in three. The opponents take turns. */
    public void duels(Guest player, List<Guest> opponents, int count) {
        long first = site.now() - Duration.ofHours(count + 1L).toMillis();
        inBatches(count, game -> {
            String room = player.id() + "-" + game;
            long at = first + Duration.ofHours(game).toMillis();
            String opponent = opponents.get(game % opponents.size()).id();
            int points = game % 3 == 2 ? 0 : 2;
            update(
                    "INSERT INTO room (id, game, mode, options, seed_0, seed_1, created_at, finished_at, retention) VALUES (?, 'tictactoe', 'friend', '{}', 0, 0, ?, ?, 'kept')",
                    room,
                    at,
                    at);
            String result =
                    "INSERT INTO duel_result (room_id, seat, board, player_id, opponent_id, points, rated, rating_before, rating_after, finished_at) VALUES (?, ?, 'tictactoe', ?, ?, ?, TRUE, ?, ?, ?)";
            update(result, room, 0, player.id(), opponent, points, 1_000 + game % 500, 1_001 + game % 500, at);
            update(result, room, 1, opponent, player.id(), 2 - points, 1_000, 1_000, at);
        });
    }

    /** Ranked 3x3 attempts, a minute apart. Attempt n takes 10,000 + n milliseconds, and every seventh fails. */
    public void attempts(Guest player, int count) {
        long first = site.now() - Duration.ofMinutes(count + 1L).toMillis();
        inBatches(
                count,
                attempt -> update(
                        "INSERT INTO average_attempt (room_id, board, player_id, started_at, time_ms, tiebreak) VALUES (?, 'sliding-3x3-ao5', ?, ?, ?, ?)",
                        player.id() + "+" + attempt,
                        player.id(),
                        first + Duration.ofMinutes(attempt).toMillis(),
                        attempt % 7 == 6 ? null : 10_000 + attempt,
                        attempt % 7 == 6 ? null : 30));
    }

    /** A finished sliding puzzle, in which one tile went to and fro. After version v, it has v - 1 moves. */
    public String longRoom(Guest player, int steps) {
        String room = Ids.next(site.now());
        long at = site.now();
        update(
                "INSERT INTO room (id, game, mode, options, seed_0, seed_1, created_at, finished_at) VALUES (?, 'sliding', 'practice', '{}', 0, 0, ?, ?)",
                room,
                at,
                at);
        update("INSERT INTO seat (room_id, seat, player_id) VALUES (?, 0, ?)", room, player.id());
        inBatches(
                steps,
                index -> update(
                        "INSERT INTO step (room_id, version, happened_at, seat, request_id, format, events) VALUES (?, ?, ?, 0, ?, 1, ?)",
                        room,
                        index + 1,
                        at,
                        "request-" + index,
                        eventsOf(index, steps).replace('\'', '"')));
        return room;
    }

    private static String eventsOf(int index, int steps) {
        if (index == 0) {
            return "[{'type':'created'},{'type':'joined','seat':0},{'type':'dealt','rows':2,'cols':2,'tiles':[0,3,2,1]},{'type':'unranked','why':'chosen-position'}]";
        }
        return index == steps - 1
                ? "[{'type':'finished','winner':null,'won':false,'score':0,'reason':'resigned'}]"
                : "[{'type':'slid','cell':%d,'blank':%d}]".formatted(index % 2, 1 - index % 2);
    }

    private void inBatches(int count, IntConsumer store) {
        IntStream.iterate(0, from -> from < count, from -> from + 1_000)
                .forEach(from -> site.bean(GroupCommit.class)
                        .submit(() -> IntStream.range(from, Math.min(count, from + 1_000))
                                .forEach(store))
                        .join());
    }

    private void update(String sql, Object... values) {
        site.bean(JdbcTemplate.class).update(sql, values);
    }
}
