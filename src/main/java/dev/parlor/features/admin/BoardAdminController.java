package dev.parlor.features.admin;

import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.http.Bodies;
import dev.parlor.platform.http.Csv;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.ranking.boards.Leaderboards;
import dev.parlor.ranking.boards.Period;
import dev.parlor.ranking.results.Corrections;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The host's actions on the leaderboards. {@link AdminGate} stands before each. */
@RestController
@RequestMapping("/api/admin")
record BoardAdminController(AdminLog log, Leaderboards leaderboards, Corrections corrections) {
    record Strike(String room) {}

    private static final Pattern LINK_OR_ID = Pattern.compile("(?:.*/r/)?([A-Za-z0-9]{1,32})(?:[/?#].*)?");

    @Operation(value = "Take a room's result off every board", body = Strike.class)
    @PostMapping("/strike")
    Map<String, Object> strike(HttpServletRequest request) throws IOException {
        var typed = LINK_OR_ID.matcher(Bodies.read(request, Strike.class).room().strip());
        if (!typed.matches()) {
            throw noResult();
        }
        String room = typed.group(1);
        return log.run("strike", room, "", () -> {
            if (!corrections.strike(room)) {
                throw noResult();
            }
        });
    }

    @Operation("Download a leaderboard")
    @GetMapping("/leaderboards/{name}/export.csv")
    void export(
            @PathVariable String name,
            @RequestParam(name = "period", defaultValue = "all") String periodName,
            HttpServletResponse response)
            throws IOException {
        Leaderboard board = leaderboards.board(name);
        Period period = Period.named(periodName);
        log.run("export", name, period.label(), () -> {});
        try (var csv = new Csv(response, name + "-" + period.label() + ".csv")) {
            csv.row("rank", "name", "player", "value", "tiebreak", "wins", "draws", "losses", "provisional", "room");
            leaderboards.scan(
                    board,
                    period,
                    row -> csv.row(
                            row.rank(),
                            row.player().name(),
                            row.player().id(),
                            row.value(),
                            row.tiebreak(),
                            row.wins(),
                            row.draws(),
                            row.losses(),
                            row.provisional(),
                            row.room()));
        }
    }

    @Operation("Rebuild a leaderboard's rank index")
    @PostMapping("/leaderboards/{name}/recount")
    Map<String, Object> recount(@PathVariable String name) {
        Leaderboard board = leaderboards.board(name);
        return log.run("recount", name, "", () -> corrections.rebuildIndex(board));
    }

    private static Problem noResult() {
        return new Problem(
                HttpStatus.NOT_FOUND,
                "no-result",
                "room must be the link or id of a room with a result on a leaderboard");
    }
}
