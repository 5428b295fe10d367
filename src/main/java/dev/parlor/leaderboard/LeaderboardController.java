package dev.parlor.leaderboard;

import dev.parlor.engine.Board;
import dev.parlor.http.Problem;
import dev.parlor.room.Rooms;
import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class LeaderboardController {
    private static final int MAX_LIMIT = 1_000;

    private final Leaderboards leaderboards;
    private final RoomResults results;
    private final Rooms rooms;

    LeaderboardController(Leaderboards leaderboards, RoomResults results, Rooms rooms) {
        this.leaderboards = leaderboards;
        this.results = results;
        this.rooms = rooms;
    }

    @GetMapping("/api/leaderboards/{name}")
    Leaderboards.Page board(
            @PathVariable String name,
            @RequestParam(defaultValue = "all") String period,
            @RequestParam(defaultValue = "50") int limit,
            @RequestParam(defaultValue = "0") int offset,
            @RequestParam(defaultValue = "") String around,
            @Nullable Principal caller) {
        Board board = leaderboards.board(name);
        if (limit < 1 || limit > MAX_LIMIT) {
            throw Problem.badRequest("limit must be from 1 to " + MAX_LIMIT);
        } else if (offset < 0) {
            throw Problem.badRequest("offset must be 0 or more");
        } else if (around.isEmpty()) {
            return leaderboards.page(board, Period.named(period), offset, limit);
        } else if (!around.equals("me")) {
            throw Problem.badRequest("around must be me");
        } else if (caller == null) {
            throw Problem.noCredentials();
        }
        return leaderboards.around(board, Period.named(period), caller.getName(), limit);
    }

    @GetMapping("/api/rooms/{id}/results")
    RoomResults.Results results(@PathVariable String id, @Nullable Principal caller) {
        return results.of(rooms.finished(id, caller == null ? null : caller.getName()).orElseThrow(() -> Problem.notFound("this room is not over yet")));
    }
}
