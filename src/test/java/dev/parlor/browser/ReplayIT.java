package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.parlor.support.Browsers;
import dev.parlor.support.Match;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ReplayIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @Test
    void aFinishedGamesLinkPlaysItBackAndCanBeScrubbedBothWays() {
        var table = new Table(browsers.phone());
        var line = new SlowLine(table.page());
        try (var match = Match.on(site)) {
            match.play(4, 1, 0, 8, 6, 2, 3);
            table.page().navigate(site.url("/r/" + match.room()));
        }
        table.button("Pause").click();

        scrubTo(table.page(), 6);
        table.expectBoard("XOO.X.X.O");
        scrubTo(table.page(), 2);
        table.expectBoard(".O..X....");
        assertThat(table.status()).containsText("This move lost the game");
        table.button("One step back").click();
        table.expectBoard("....X....");
        table.page().keyboard().press("ArrowRight");
        table.expectBoard(".O..X....");
        Assertions.assertThat(Browsers.accessibilityViolations(table.page())).isEmpty();

        table.button("Speed: 1×").click();
        table.button("Play").click();
        table.expectBoard("XOOXX.X.O");
        line.lagBy(99);
        table.button("Close the replay").click();
        line.cut();
        assertThat(table.ending()).containsText("wins!");
    }

    @Test
    void aSolveIsWatchedLiveAndThenReplayedFromItsDeal() {
        try (Socket solver = site.guest().connect()) {
            String room = solver.create(
                            "sliding", "practice", Map.of("rows", 2, "cols", 3, "tiles", List.of(1, 2, 3, 0, 4, 5)))
                    .get("room")
                    .asString();
            var puzzle = Puzzle.open(site, browsers.desktop(), "/r/" + room);
            solver.play(room, Map.of("type", "slide", "cell", 4));
            puzzle.awaitShown("1 2 3 4 0 5");
            solver.play(room, Map.of("type", "slide", "cell", 5));

            puzzle.page().locator("#open-replay").click();
            assertThat(puzzle.page().locator("#replay-real-time")).hasAttribute("aria-pressed", "true");
            scrubTo(puzzle.page(), 0);
            puzzle.awaitShown("1 2 3 0 4 5");
            scrubTo(puzzle.page(), 2);
            puzzle.awaitShown("1 2 3 4 5 0");
        }
    }

    private static void scrubTo(Page page, int stop) {
        page.locator("#replay input").fill(String.valueOf(stop));
    }
}
