package dev.parlor.ranking.boards;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import java.security.Principal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class LeaderboardController {
    record Rows(long total, Optional<Long> resetsAt, List<Entry> entries) {}

    record Listed(String board, String game, Leaderboard.Kind kind, String revision) {}

    record Overview(List<Listed> boards) {}

    private static final int MAX_LIMIT = 1_000;

    private final Leaderboards leaderboards;

    private final Catalog catalog;
    private final Circles circles;

    LeaderboardController(Leaderboards leaderboards, Catalog catalog, Circles circles) {
        this.leaderboards = leaderboards;

        this.catalog = catalog;
        this.circles = circles;
    }

    @Operation("The listed leaderboards, with their leaders")
    @GetMapping("/api/leaderboards")
    Overview overview() {
        return new Overview(catalog.games().stream()
                .flatMap(game -> game.boards().stream()
                        .map(board -> new Listed(
                                board.name(), game.name(), board.kind(), leaderboards.revision(board, Period.ALL))))
                .toList());
    }

    @Operation("A page of a leaderboard")
    @GetMapping("/api/leaderboards/{name}")
    Rows board(
            @PathVariable String name,
            @RequestParam(name = "period", defaultValue = "all") String periodName,
            @RequestParam(defaultValue = "50") int limit,
            @RequestParam(defaultValue = "0") int offset,
            @RequestParam(defaultValue = "") String around,
            @RequestParam(defaultValue = "") String among,
            @Nullable Principal caller) {
        Leaderboard board = leaderboards.board(name);
        Period period = Period.named(periodName);
        Leaderboards.Page page;
        Problem.unlessValidPage(offset, limit, MAX_LIMIT);
        boolean amongFriends = Circles.isAskedFor(among);
        if (around.isEmpty() && !amongFriends) {
            page = leaderboards.page(board, period, offset, limit, null);
        } else if (!around.isEmpty() && !around.equals("me")) {
            throw Problem.badRequest("around must be me");
        } else if (caller == null) {
            throw Problem.noCredentials();
        } else if (amongFriends) {
            page = circles.friendsOf(
                    caller.getName(),
                    board,
                    period,
                    around.isEmpty() ? OptionalInt.of(offset) : OptionalInt.empty(),
                    limit);
        } else {
            page = leaderboards.around(board, period, caller.getName(), limit);
        }
        return new Rows(
                page.total(),
                leaderboards.resetOf(board, period).map(time -> time.toInstant().toEpochMilli()),
                page.entries());
    }

    @Operation("A value that changes whenever the leaderboard does")
    @GetMapping("/api/leaderboards/{name}/revision")
    RevisionTopic.Revision revision(@PathVariable String name, @RequestParam(defaultValue = "all") String period) {
        return new RevisionTopic.Revision(leaderboards.revision(leaderboards.board(name), Period.named(period)));
    }
}
