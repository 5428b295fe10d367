package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.parlor.platform.json.Json;
import dev.parlor.support.Browsers;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("long")
class SlidingInputIT {
    private static final String FOUR_TO_GO = "/play/sliding/practice?tiles=0,1,2,4,5,3,7,8,6";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @Test
    void aLinkToNoPuzzleSaysWhy() {
        Page page = browsers.desktop();
        Map.of(
                        "practice?tiles=2,1,3,4,5,6,7,8,0", "This position is unsolvable. Swapping any two tiles",
                        "practice?tiles=2,1,3,0", "only to the goal with the gap first",
                        "ranked?rows=6", "not 6×6")
                .forEach((link, cause) -> {
                    page.navigate(site.url("/play/sliding/" + link));
                    assertThat(page.locator("#failure-text")).containsText(cause);
                });

        page.navigate(site.url("/play/sliding#solver"));
        page.locator("#typed-board").fill("21\n3x");
        page.getByText("Find the way").click();
        assertThat(page.locator(".sl-answer")).containsText("only to the goal with the gap first");
    }

    @Test
    void aDealThatIsLookedAtOutlastsAReloadAndIsHandedBackByGoingBack() {
        Page page = browsers.desktop();
        page.navigate(site.url("/play/sliding"));
        var puzzle = Puzzle.open(site, page, "/play/sliding/ranked?rows=3");
        String room = puzzle.room();
        page.reload();
        assertThat(page.getByText("Have a look.")).isVisible();
        assertThat(puzzle.stored().get("status").asString()).isEqualTo("playing");

        page.goBack();

        var left = Puzzle.await(() -> site.get("/api/rooms/" + room).json(), stored -> stored.has("result"));
        assertThat(left.at("/view/unranked").asString()).isEqualTo("not-started");
    }

    @Test
    void aSecondThumbCountsThoughTheFirstIsStillDown() {
        var puzzle = Puzzle.open(site, browsers.phone(), FOUR_TO_GO);
        CDPSession touch = puzzle.page().context().newCDPSession(puzzle.page());
        var first = thumbOn(puzzle, 1);
        var second = thumbOn(puzzle, 4);

        send(touch, "touchStart", List.of(first));
        send(touch, "touchStart", List.of(first, second));
        send(touch, "touchEnd", List.of(first));
        send(touch, "touchEnd", List.of());

        puzzle.awaitShown("1 5 2 4 0 3 7 8 6");
    }

    @Test
    void undoWorksOnARussianLayoutAndShuffleLeavesATypedPositionOnceForTwoTaps() {
        var puzzle = Puzzle.open(site, browsers.phone(), FOUR_TO_GO);
        Page page = puzzle.page();
        String typed = puzzle.room();
        puzzle.tap(1);
        puzzle.awaitShown("1 0 2 4 5 3 7 8 6");
        page.evaluate("document.dispatchEvent(new KeyboardEvent('keydown', {key: 'г', code: 'KeyU'}))");
        puzzle.awaitShown("0 1 2 4 5 3 7 8 6");

        // The page is told that both taps came at one moment, though the first has been answered by the second.
        page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', {value: 1e9})");
        puzzle.button("Shuffle").tap();
        page.waitForURL(url -> !url.endsWith(typed));
        assertThat(page.locator(".sl-tool.busy")).hasCount(0);
        String shuffled = puzzle.room();
        puzzle.button("Shuffle").tap();
        puzzle.tap(puzzle.solution().get(0));

        Puzzle.await(() -> puzzle.stored().at("/view/moves").asInt(), moves -> moves == 1);
        assertThat(puzzle.room()).isEqualTo(shuffled);
        assertThat(puzzle.stored().get("options")).hasToString("{\"rows\":3,\"cols\":3}");
    }

    private static Map<String, Object> thumbOn(Puzzle puzzle, int cell) {
        return Map.of("id", cell, "x", puzzle.centreOf(cell)[0], "y", puzzle.centreOf(cell)[1]);
    }

    private static void send(CDPSession touch, String type, List<Map<String, Object>> points) {
        String event = Json.write(Map.of("type", type, "touchPoints", points));
        touch.send("Input.dispatchTouchEvent", JsonParser.parseString(event).getAsJsonObject());
    }
}
