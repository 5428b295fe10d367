package dev.parlor.ranking.results;

import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.ranking.boards.Leaderboards;
import java.security.Principal;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record HistoryController(JdbcClient jdbc, Summaries summaries, Leaderboards leaderboards) {
    @Operation("The player's attempts on a board of averages")
    @GetMapping("/api/me/history/{name}")
    PersonalHistory history(@PathVariable String name, Principal caller) {
        if (leaderboards.board(name).kind() != Leaderboard.Kind.BEST_AVERAGE) {
            throw Problem.notFound("only a board of averages keeps a history");
        }
        var attempts = new AttemptSource(jdbc, caller.getName(), name);
        return summaries.read(
                caller.getName(),
                attempts,
                summary -> attempts.totalsIn(summary).toHistory());
    }
}
