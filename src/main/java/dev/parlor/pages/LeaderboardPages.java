package dev.parlor.pages;

import dev.parlor.catalog.Catalog;
import dev.parlor.engine.Board;
import dev.parlor.http.Problem;
import dev.parlor.leaderboard.Entry;
import dev.parlor.leaderboard.Leaderboards;
import dev.parlor.leaderboard.Period;
import dev.parlor.player.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The pages of the boards. {@code ?player=} picks whose row is highlighted, for a tab with a guest of its own. */
@Controller
class LeaderboardPages {
    /** The rows are one page of the board, and the highlighted player's row if it is on another. */
    public record BoardView(Board board, String game, Period period, long total, List<Entry> rows, String ownId) {
        public boolean isDuel() {
            return board.kind() == Board.Kind.RATING;
        }

        public boolean isTimed() {
            return board.kind().isTimed();
        }

        /** Milliseconds as a stopwatch shows them. */
        public String time(long ms) {
            return ms < 60_000
                    ? String.format(Locale.ROOT, "%d.%03d", ms / 1000, ms % 1000)
                    : String.format(Locale.ROOT, "%d:%02d.%03d", ms / 60_000, ms / 1000 % 60, ms % 1000);
        }
    }

    private static final int OVERVIEW_ROWS = 5;
    private static final int PAGE_ROWS = 50;
    private static final int MAX_PAGE = 1_000_000;

    private final Frame frame;
    private final Catalog catalog;
    private final Leaderboards leaderboards;

    LeaderboardPages(Frame frame, Catalog catalog, Leaderboards leaderboards) {
        this.frame = frame;
        this.catalog = catalog;
        this.leaderboards = leaderboards;
    }

    @GetMapping("/leaderboards")
    ModelAndView overview(@RequestParam @Nullable String player) {
        Player visitor = frame.visitor();
        List<BoardView> views = catalog.games().stream()
                .flatMap(game -> game.boards().stream())
                .map(board -> view(board, Period.ALL, 0, OVERVIEW_ROWS, player == null ? visitor.id() : player))
                .toList();
        return frame.page("leaderboards", visitor, null, Map.of()).addObject("views", views);
    }

    @GetMapping("/leaderboards/{name}")
    ModelAndView board(
            @PathVariable String name,
            @RequestParam(defaultValue = "all") String period,
            @RequestParam(defaultValue = "1") int page,
            @RequestParam @Nullable String player) {
        Board board = leaderboards.board(name);
        if (page < 1 || page > MAX_PAGE) {
            throw Problem.badRequest("page must be from 1 to " + MAX_PAGE);
        }
        Player visitor = frame.visitor();
        String ownId = player == null ? visitor.id() : player;
        BoardView view = view(board, Period.named(period), (page - 1) * PAGE_ROWS, PAGE_ROWS, ownId);
        return frame.page("leaderboard", visitor, null, Map.of())
                .addObject("view", view)
                .addObject("periods", Period.values())
                .addObject("page", page)
                .addObject("pages", (view.total() + PAGE_ROWS - 1) / PAGE_ROWS);
    }

    private BoardView view(Board board, Period period, int offset, int limit, String ownId) {
        Leaderboards.Page page = leaderboards.page(board, period, offset, limit);
        var rows = new ArrayList<>(page.entries());
        if (rows.stream().noneMatch(row -> row.player().id().equals(ownId))) {
            leaderboards
                    .entryOf(board, period, ownId)
                    .ifPresent(own -> rows.add(own.rank() <= offset ? 0 : rows.size(), own));
        }
        return new BoardView(board, catalog.gameOf(board).name(), period, page.total(), rows, ownId);
    }
}
