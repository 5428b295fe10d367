package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.accessibilityViolations;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.ColorScheme;
import dev.parlor.games.sliding.Tiles;
import dev.parlor.support.Browsers;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SlidingIT {
    private static final String FOUR_TO_GO = "/play/sliding/practice?rows=3&tiles=0,1,2,4,5,3,7,8,6";
    private static final Map<Integer, String> KEY_BY_STEP = Map.of(1, "ArrowLeft", -1, "d", 3, "w", -3, "ArrowDown");

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @Test
    void aRankedRunOverASlowLineThatDropsIsShownAtOnceAndNeverSnapsBack() {
        Page page = browsers.desktop();
        var line = new SlowLine(page);
        var puzzle = Puzzle.open(site, page, "/play/sliding/ranked?rows=3");
        Tiles tiles = puzzle.storedTiles();
        List<Integer> cells = puzzle.solution();
        var expected = new ArrayList<>(List.of(Puzzle.written(tiles)));
        puzzle.startFilming();
        line.lagBy(3);

        for (int move = 0; move < cells.size(); move++) {
            int cell = cells.get(move);
            switch (move % 3) {
                case 0 -> puzzle.click(cell);
                case 1 -> puzzle.drag(cell, tiles.blank());
                default -> puzzle.press(KEY_BY_STEP.get(cell - tiles.blank()));
            }
            tiles = tiles.slide(cell);
            expected.add(Puzzle.written(tiles));
            assertThat(puzzle.shown()).isEqualTo(Puzzle.written(tiles));
            if (move == 9) {
                line.cut();
                Puzzle.await(puzzle::shown, shown -> shown.equals(Puzzle.written(puzzle.storedTiles())));
                line.lagBy(3);
                site.skip(Duration.ofSeconds(70));
            }
        }
        puzzle.press("ArrowDown");
        assertThat(puzzle.stored().get("status").asString()).isEqualTo("playing");
        line.lagBy(0);

        assertThat(puzzle.ending()).containsText("New personal best!");
        assertThat(puzzle.film()).isEqualTo(expected);
        long timeMs = puzzle.stored().at("/view/timeMs").asLong();
        String time = String.format(Locale.ROOT, "%d:%06.3f", timeMs / 60_000, timeMs % 60_000 / 1000.0);
        assertThat(page.locator(".ending-score")).hasText(time);
        assertThat(page.locator("#ending-figures")).not().containsText(time);
        assertThat(puzzle.ending()).containsText("Perfect");
        assertThat(puzzle.stored().at("/view/moves").asInt()).isEqualTo(cells.size());
        assertThat(accessibilityViolations(page)).isEmpty();
        page.getByText("1 of 5 runs").click();
        assertThat(page.locator("#history")).containsText(time);
        assertThat(accessibilityViolations(page)).isEmpty();
    }

    @Test
    void spaceDealsAgainInPlaceAndGivingUpResignsBeforeItLeaves() {
        var puzzle = Puzzle.open(site, browsers.desktop(), "/play/sliding/ranked");
        Page page = puzzle.page();
        String first = puzzle.room();
        page.evaluate("window.samePage = true");

        puzzle.press("Space");
        page.waitForURL(url -> !url.endsWith(first));
        puzzle.button("5×5").click();
        assertThat(page.locator(".mirror button")).hasCount(25);
        assertThat(page.evaluate("window.samePage")).isEqualTo(true);
        puzzle.press("Escape");
        assertThat(page.locator("#menu-note")).hasText("The clock keeps running.");
        puzzle.button("Give up and leave").click();

        assertThat(page).hasURL(site.url("/play/sliding"));
        assertThat(page.request().get(site.url("/api/me/rooms")).text()).isEqualTo("{\"rooms\":[]}");
    }

    @Test
    void onAPhoneATapSlidesARowAndTheSolverHintsAndFinishesWhileASpectatorWatches() {
        var puzzle = Puzzle.open(site, browsers.phone(), FOUR_TO_GO);
        var spectator = Puzzle.open(site, browsers.desktop(), "/r/" + puzzle.room());
        assertThat(puzzle.button("Options")).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
        assertThat(spectator.button("Hint")).hasCount(0);

        puzzle.tap(6);
        spectator.awaitShown("4 1 2 7 5 3 0 8 6");
        spectator.click(7);
        puzzle.button("Undo").tap();
        puzzle.button("Hint").tap();
        assertThat(puzzle.page().locator("#announcer")).hasText("Hint: slide tile 1.");
        assertThat(puzzle.stored().at("/view/helped").asBoolean()).isTrue();
        assertThat(accessibilityViolations(puzzle.page())).isEmpty();
        puzzle.tap(3);
        puzzle.button("Solve").tap();

        assertThat(puzzle.ending()).containsText("The shortest way takes 4 moves.");
        assertThat(puzzle.ending()).containsText("The solver showed the way after 1 move.");
        assertThat(puzzle.ending()).not().containsText("tiles a second");
        assertThat(puzzle.ending()).containsText("Not ranked: the position was chosen.");
        spectator.page().reload();
        assertThat(spectator.ending()).containsText("The solver showed the way after 1 move.");
    }

    @Test
    void hoverStartsFromTheBlankKeysCanBeInvertedAndASwipeWorksAnywhere() {
        var puzzle = Puzzle.open(site, browsers.desktop(), FOUR_TO_GO);
        puzzle.button("Options").click();
        puzzle.page().getByLabel("Hover control").check();
        puzzle.page().getByLabel("Keys move the gap").check();
        assertThat(accessibilityViolations(puzzle.page())).isEmpty();
        puzzle.press("Escape");

        puzzle.pointAt(2);
        assertThat(puzzle.shown()).isEqualTo("0 1 2 4 5 3 7 8 6");
        puzzle.pointAt(0);
        puzzle.pointAt(2);
        assertThat(puzzle.shown()).isEqualTo("1 2 0 4 5 3 7 8 6");
        puzzle.press("ArrowDown");
        assertThat(puzzle.shown()).isEqualTo("1 2 3 4 5 0 7 8 6");
        puzzle.drag(0, 1);

        assertThat(puzzle.shown()).isEqualTo("1 2 3 4 0 5 7 8 6");
    }

    @Test
    void aTypedBoardIsExplainedInChineseThenSolvedAndPlayed() {
        Page page =
                browsers.open(new Browser.NewContextOptions().setLocale("zh-CN").setColorScheme(ColorScheme.DARK));
        page.navigate(site.url("/play/sliding#solver"));
        var lobby = new Puzzle(site, page);

        page.locator("#typed-board").fill("１，２，３／４，５，５／７，８，＿");
        lobby.button("求解").click();
        assertThat(page.locator(".sl-answer")).hasText("方块 5 重复了。");
        page.locator("#typed-board").fill("1 2 3\n_ 4 5");
        lobby.button("求解").click();
        lobby.button("下一步").click();
        assertThat(page.locator("#solver")).containsText("第 1 步，共 2 步");
        assertThat(accessibilityViolations(page)).isEmpty();
        page.getByText("自己来玩这个局面").click();

        assertThat(page.locator(".mirror button")).hasCount(6);
        assertThat(lobby.storedTiles().numbers()).containsExactly(1, 2, 3, 0, 4, 5);
    }
}
