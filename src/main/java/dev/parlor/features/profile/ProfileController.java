package dev.parlor.features.profile;

import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.players.identity.Player;
import dev.parlor.site.Frame;
import dev.parlor.site.Pager;
import java.security.Principal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;

@Controller
class ProfileController {
    record Achievements(List<AchievementState> achievements) {}

    private static final int PAGE_GAMES = 10;
    private static final int MAX_LIMIT = 100;

    private final Frame frame;
    private final Profiles profiles;
    private final PlayedGames games;

    ProfileController(Frame frame, Profiles profiles, PlayedGames games) {
        this.frame = frame;
        this.profiles = profiles;
        this.games = games;
    }

    /** The signs and descriptions of all achievements, for a page that presents a new one. */
    @GetMapping("/badges")
    ModelAndView badges() {
        Player visitor = frame.visitor();
        // The games bring their signs as pieces of the profile.
        ModelAndView page = frame.page("profile", visitor, null, Map.of());
        page.setViewName("badges");
        return page.addObject("achievements", profiles.achievements(visitor.id()));
    }

    @GetMapping("/players/{id}")
    ModelAndView page(@PathVariable String id, @RequestParam(defaultValue = "1") int page) {
        profiles.existing(id);
        PlayedGames.Page recent = games.page(id, Pager.offset(page, PAGE_GAMES), PAGE_GAMES);
        int shown = Pager.nearest(page, recent.total(), PAGE_GAMES);
        if (shown != page) {
            recent = games.page(id, Pager.offset(shown, PAGE_GAMES), PAGE_GAMES);
        }
        Player visitor = frame.visitor();
        Profile profile = profiles.of(id, visitor.id());
        Map<String, RatingChart> charts = profile.games().stream()
                .filter(game -> !game.ratings().isEmpty())
                .collect(Collectors.toMap(Profile.OfGame::game, game -> RatingChart.of(game.ratings())));
        return frame.page("profile", visitor, null, Map.of())
                .addObject("profile", profile)
                .addObject("charts", charts)
                .addObject(
                        "earned",
                        profile.achievements().stream()
                                .filter(AchievementState::earned)
                                .count())
                .addObject("recent", recent)
                .addObject("pager", Pager.of(shown, recent.total(), PAGE_GAMES));
    }

    @Operation("A player's profile")
    @GetMapping("/api/players/{id}")
    @ResponseBody
    Profile profile(@PathVariable String id, @Nullable Principal caller) {
        return profiles.of(id, caller == null ? null : caller.getName());
    }

    @Operation("A page of a player's finished games")
    @GetMapping("/api/players/{id}/games")
    @ResponseBody
    PlayedGames.Page games(
            @PathVariable String id,
            @RequestParam(defaultValue = "20") int limit,
            @RequestParam(defaultValue = "0") int offset) {
        Problem.unlessValidPage(offset, limit, MAX_LIMIT);

        return games.page(profiles.existing(id).id(), offset, limit);
    }

    @Operation("The player's achievements")
    @GetMapping("/api/me/achievements")
    @ResponseBody
    Achievements achievements(Principal caller) {
        return new Achievements(profiles.achievements(caller.getName()));
    }
}
