package dev.parlor.ranking.boards;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.engine.HouseOpponent;
import dev.parlor.engine.ghost.Ghost;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.http.Problem;
import dev.parlor.players.identity.Player;
import dev.parlor.site.Frame;
import dev.parlor.site.Pager;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.util.UriUtils;

/** The pages of the boards. {@code ?player=} picks whose row is highlighted. With {@code ?me=}, a tab with a guest of its own says who is looking. */
@Controller
class LeaderboardPages {
    private static final int OVERVIEW_ROWS = 5;
    private static final int PAGE_ROWS = 50;
    private static final int ROWS_AROUND = 11;
    private static final int PROJECTED_ROWS = 10;

    private final Frame frame;
    private final Catalog catalog;
    private final Leaderboards leaderboards;

    private final BoardTitles titles;
    private final Circles circles;

    LeaderboardPages(Frame frame, Catalog catalog, Leaderboards leaderboards, BoardTitles titles, Circles circles) {
        this.frame = frame;
        this.catalog = catalog;
        this.leaderboards = leaderboards;

        this.titles = titles;
        this.circles = circles;
    }

    @GetMapping("/leaderboards")
    ModelAndView overview(@RequestParam Optional<String> player, @RequestParam Optional<String> me) {
        Player visitor = frame.visitor();
        String myId = me.orElse(visitor.id());
        String ownId = player.orElse(myId);
        Function<Leaderboard, BoardView> top =
                board -> view(board, Period.ALL, leaderboards.page(board, Period.ALL, 0, OVERVIEW_ROWS, ownId), false);
        Map<Boolean, List<BoardView>> byEmptiness =
                listedBoards().map(top).collect(Collectors.partitioningBy(view -> view.total() == 0));
        return frame.page("leaderboards", visitor, null, Map.of())
                .addObject("overall", top.apply(Leaderboard.OVERALL))
                .addObject("views", byEmptiness.get(false))
                .addObject("emptyViews", byEmptiness.get(true))
                .addObject("myId", myId);
    }

    @GetMapping("/leaderboards/{name}")
    ModelAndView board(
            @PathVariable String name,
            @RequestParam(name = "period", defaultValue = "all") String periodName,
            @RequestParam(defaultValue = "1") int page,
            @RequestParam(defaultValue = "") String around,
            @RequestParam(defaultValue = "") String among,
            @RequestParam Optional<String> player,
            @RequestParam Optional<String> me) {
        Leaderboard board = leaderboards.board(name);
        Period period = Leaderboards.periodOf(board, Period.named(periodName));
        int offset = Pager.offset(page, PAGE_ROWS);
        Player visitor = frame.visitor();
        String myId = me.orElse(visitor.id());
        String ownId = player.orElse(myId);
        boolean amongFriends = Circles.isAskedFor(among);
        boolean aroundMe = around.equals("me") && !amongFriends;
        // Only the cookie says whose friends they are: the parameters are anybody's to set.
        IntFunction<Leaderboards.Page> from = first -> amongFriends
                ? circles.friendsOf(visitor.id(), board, period, OptionalInt.of(first), PAGE_ROWS)
                : leaderboards.page(board, period, first, PAGE_ROWS, ownId);
        Leaderboards.Page rows = aroundMe ? leaderboards.around(board, period, ownId, ROWS_AROUND) : from.apply(offset);
        int shown = Pager.nearest(page, rows.total(), PAGE_ROWS);
        if (shown != page && !aroundMe) {
            rows = from.apply(Pager.offset(shown, PAGE_ROWS));
        }
        return withBoard(
                        frame.page("leaderboard", visitor, null, Map.of()),
                        view(board, period, rows, period == Period.ALL))
                .addObject("around", aroundMe)
                .addObject("amongFriends", amongFriends)
                .addObject("myId", myId)
                .addObject("followed", ownId.equals(myId) ? null : UriUtils.encode(ownId, UTF_8))
                .addObject("pager", Pager.of(shown, aroundMe ? 0 : rows.total(), PAGE_ROWS));
    }

    @GetMapping("/projector")
    ModelAndView projector(
            @RequestParam(name = "board") Optional<String> name,
            @RequestParam(name = "period", defaultValue = "day") String periodName) {
        Leaderboard board = name.map(leaderboards::board)
                .or(() -> listedBoards().findFirst())
                .orElseThrow(() -> Problem.notFound("every game is turned off"));
        Period period = Leaderboards.periodOf(board, Period.named(periodName));
        BoardView view = view(board, period, leaderboards.page(board, period, 0, PROJECTED_ROWS, null), false);
        var choices = new LinkedHashMap<Leaderboard, String>();
        Stream.concat(listedBoards(), Stream.of(Leaderboard.OVERALL, board))
                .forEach(each -> choices.put(each, titles.of(each)));
        return withBoard(frame.page("projector", frame.visitor(), null, Map.of()), view)
                .addObject("choices", choices);
    }

    private ModelAndView withBoard(ModelAndView page, BoardView view) {
        return page.addObject("view", view)
                .addObject("periods", Period.values())
                .addObject(
                        "resetsAt",
                        leaderboards.resetOf(view.board(), view.period()).orElse(null));
    }

    /** Any game counts on the overall board, so that leads to the first. */
    private String playPathOf(Leaderboard board) {
        Leaderboard played =
                board.equals(Leaderboard.OVERALL) ? listedBoards().findFirst().orElse(board) : board;
        return catalog.gameOf(played)
                .map(game -> "/play/" + game.name() + "/" + played.countingMode())
                .orElse("/");
    }

    private Stream<Leaderboard> listedBoards() {
        return catalog.games().stream().flatMap(game -> game.boards().stream());
    }

    private BoardView view(Leaderboard board, Period period, Leaderboards.Page page, boolean showsHouse) {
        var rows = new ArrayList<>(page.entries());
        page.own()
                .filter(own -> rows.stream().noneMatch(row -> row.rank() == own.rank()))
                .ifPresent(own -> rows.add(own.rank() <= page.offset() ? 0 : rows.size(), own));
        Optional<Game> game = catalog.gameOf(board);
        List<HouseOpponent> house = game.filter(
                        found -> showsHouse && found.houseBoard().equals(Optional.of(board)))
                .map(Game::house)
                .orElse(List.of());
        String ownId = page.own().map(own -> own.player().id()).orElse("");
        return new BoardView(
                board,
                game.map(Game::name).orElse(""),
                titles.keyOf(board),
                titles.of(board),
                playPathOf(board),
                game.map(Game::name).map(catalog::isOn).orElse(true),
                game.filter(Ghost::isIn).isPresent(),
                period,
                page.total(),
                rows,
                BoardView.milestonesAmong(rows, page.total(), house),
                ownId,
                page.own().isPresent());
    }
}
