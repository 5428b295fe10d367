package dev.parlor.leaderboard;

import dev.parlor.engine.Board;
import dev.parlor.http.Problem;
import java.security.Principal;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record HistoryController(JdbcTemplate jdbc, Summaries summaries, Leaderboards leaderboards) {
    @GetMapping("/api/me/history/{name}")
    PersonalHistory history(@PathVariable String name, Principal caller) {
        if (leaderboards.board(name).kind() != Board.Kind.BEST_AVERAGE) {
            throw Problem.notFound("only a board of averages keeps a history");
        }
        var attempts = new AttemptSource(jdbc, caller.getName(), name);
        return summaries.read(
                caller.getName(),
                attempts,
                summary -> attempts.totalsIn(summary).toHistory());
    }
}
