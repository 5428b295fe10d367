package dev.parlor.features.admin;

import dev.parlor.engine.Catalog;
import dev.parlor.features.profile.PlayedGames;
import dev.parlor.platform.http.Problem;
import dev.parlor.players.identity.Players;
import dev.parlor.ranking.boards.Period;
import dev.parlor.site.Frame;
import dev.parlor.site.Pager;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
record AdminPage(
        Frame frame,
        AdminGate gate,
        AdminLog log,
        Overviews overviews,
        Reports reports,
        List<Reportable> reportables,
        Players players,
        PlayedGames games,
        Catalog catalog) {
    private static final int ROWS = 25;

    /** {@code q} is a search; {@code player} opens one player. */
    @GetMapping("/admin")
    ModelAndView page(
            @RequestParam(defaultValue = "overview") String tab,
            @RequestParam(name = "q", defaultValue = "") String search,
            @RequestParam Optional<String> player,
            @RequestParam(defaultValue = "1") int page,
            HttpServletRequest request) {
        ModelAndView view = frame.page("admin", frame.visitor(), null, Map.of());
        if (!gate.isSignedIn(request)) {
            return view.addObject("tab", "sign-in");
        }
        fill(view, tab, search, player, page);
        return view.getModel().get("pager") instanceof Pager pager && page > Math.max(1, pager.pages())
                ? fill(view, tab, search, player, (int) Math.max(1, pager.pages()))
                : view;
    }

    private ModelAndView fill(ModelAndView view, String tab, String search, Optional<String> player, int page) {
        int offset = Pager.offset(page, ROWS);
        long reported = reports.subjectCount();
        view.addObject("tabs", tabs()).addObject("reported", reported).addObject("search", search);
        // The lists hold ids, which the template turns into players.
        view.addObject("players", players);
        if (player.isPresent()) {
            PlayedGames.Page recent = games.page(players.require(player.get()).id(), offset, ROWS);
            return view.addObject("tab", "player")
                    .addObject("player", players.get(player.get()))
                    .addObject("recent", recent)
                    .addObject("pager", Pager.of(page, recent.total(), ROWS));
        }
        view.addObject("tab", tab);
        return switch (tab) {
            case "overview" -> view.addObject("overview", overviews.read());
            case "reports" ->
                view.addObject("subjects", reports.page(offset, ROWS))
                        .addObject(
                                "templates",
                                reportables.stream().collect(Collectors.toMap(Reportable::kind, Reportable::template)))
                        .addObject("pager", Pager.of(page, reported, ROWS));
            case "players" -> {
                Players.Page found = players.search(search, offset, ROWS);
                yield view.addObject("found", found.players()).addObject("pager", Pager.of(page, found.total(), ROWS));
            }
            case "boards" -> view.addObject("games", catalog.allGames()).addObject("periods", Period.values());
            case "log" ->
                view.addObject("lines", log.page(offset, ROWS)).addObject("pager", Pager.of(page, log.size(), ROWS));
            default -> {
                Reportable reportable = reportables.stream()
                        .filter(candidate -> candidate.tab().equals(tab))
                        .findAny()
                        .orElseThrow(() -> Problem.badRequest("tab must be one of " + tabs()));
                Reportable.Page found = reportable.search(search, offset, ROWS);
                yield view.addObject("found", found.rows())
                        .addObject("template", reportable.template())
                        .addObject("pager", Pager.of(page, found.total(), ROWS));
            }
        };
    }

    private List<String> tabs() {
        var tabs = new ArrayList<>(List.of("overview", "reports", "players"));
        reportables.forEach(reportable -> tabs.add(reportable.tab()));
        tabs.addAll(List.of("boards", "log"));
        return tabs;
    }
}
