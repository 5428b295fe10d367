package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.parlor.platform.json.Json;
import dev.parlor.support.Browsers;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class RaceIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @Test
    @Tag("long")
    void twoBrowsersRaceByLinkSurviveAReloadReplayItAndPlayOn() {
        Page host = browsers.desktop();
        Page friend = browsers.phone();
        host.navigate(site.url("/play/sliding/race?rows=3"));
        assertThat(host.locator("#invitation")).isVisible();
        friend.navigate(host.url());
        friend.locator("#joining button[type=submit]").click();
        start(host, friend);

        List<Integer> cells = Solo.solution(site, snapshot(host).at("/view/boards/0"));
        String deal = tiles(host, "#table");
        cells.subList(0, 3).forEach(cell -> press(friend, cell));
        String ahead = tiles(friend, "#table");
        Puzzle.await(() -> tiles(host, ".race-window"), ahead::equals);
        for (String key : List.of("r", "u")) {
            host.keyboard().press(key);
        }
        Assertions.assertThat(tiles(host, "#table")).isEqualTo(deal).isNotEqualTo(ahead);
        friend.reload();
        Puzzle.await(() -> tiles(friend, "#table"), ahead::equals);
        Assertions.assertThat(Browsers.accessibilityViolations(friend)).isEmpty();

        site.skip(Duration.ofSeconds(5));
        cells.forEach(cell -> press(host, cell));
        assertThat(host.locator("#ending-title")).hasText("You win!");
        assertThat(friend.locator("#ending-title")).hasText("You lose");
        assertThat(host.locator("#ending-figures")).containsText("1662");

        friend.locator("#open-replay").click();
        assertThat(friend.locator("#replay-toggle")).hasAccessibleName("Pause");
        Locator scrubber = friend.locator("#replay input");
        scrubber.fill(scrubber.getAttribute("max"));
        Puzzle.await(() -> tiles(friend, ".race-window"), "1 2 3 4 5 6 7 8 0"::equals);
        scrubber.fill("4");
        Puzzle.await(() -> tiles(friend, "#table") + tiles(friend, ".race-window"), (ahead + deal)::equals);
        friend.locator("#replay-close").click();

        host.locator("#ending-actions .primary").click();
        friend.getByText("Accept rematch").click();
        assertThat(host.locator(".race-gate button")).hasText("Ready");
        assertThat(host.locator(".series strong")).hasText("1 : 0");
        assertThat(friend.locator(".series strong")).hasText("0 : 1");
        start(host, friend);
        press(host, Solo.solution(site, snapshot(host).at("/view/boards/0")).get(0));
        String moved = tiles(host, "#table");
        Puzzle.await(() -> tiles(friend, ".race-window"), moved::equals);
        Assertions.assertThat(tiles(friend, "#table")).isNotEqualTo(moved);
    }

    @Test
    void aQuickMatch3RaceShowsTheRivalsScoreAndTheirGemsOnlyAtTheEnd() {
        Page first = browsers.desktop();
        Page second = browsers.phone();
        for (Page page : List.of(first, second)) {
            page.navigate(site.url("/play/match3"));
            page.locator("[data-door=arcade]").click();
            page.getByText("Quick race against anyone").click();
            assertThat(page.locator(page == first ? "#searching" : ".race-gate"))
                    .isVisible();
        }
        start(first, second);
        assertThat(first.locator("#table .mirror")).hasAttribute("aria-busy", "false");
        JsonNode hint = snapshot(first).at("/view/boards/0/hint");
        press(first, hint.get("from").asInt());
        press(first, hint.get("to").asInt());
        int score =
                Puzzle.await(() -> snapshot(first).at("/view/boards/0/score").asInt(), points -> points > 0);

        assertThat(second.locator(".race-aside strong")).hasText(String.format(Locale.UK, "%,d points", score));
        Locator rivalsCell = second.locator(".race-window .mirror button").first();
        assertThat(rivalsCell).hasAttribute("aria-label", "Hidden until the race is over");
        site.skip(Duration.ofSeconds(121));
        assertThat(first.locator("#ending-title")).hasText("You win!");
        assertThat(second.locator("#ending-detail")).containsText("You: 0 points");
        assertThat(rivalsCell)
                .hasAttribute(
                        "aria-label",
                        first.locator("#table .mirror button").first().getAttribute("aria-label"));
    }

    private void start(Page one, Page other) {
        one.locator(".race-gate button").click();
        assertThat(other.locator(".race-gate li.ready")).hasCount(1);
        other.locator(".race-gate button").click();
        assertThat(one.locator(".race-gate .card")).isHidden();
        site.skip(Duration.ofSeconds(3));
        for (Page page : List.of(one, other)) {
            assertThat(page.locator("#table .mirror")).isVisible();
        }
    }

    private static JsonNode snapshot(Page page) {
        return Json.MAPPER.readTree((String)
                page.evaluate("fetch(location.pathname.replace('/r/', '/api/rooms/')).then(answer => answer.text())"));
    }

    private static void press(Page page, int cell) {
        var box = page.locator("#table .mirror button").nth(cell).boundingBox();
        page.mouse().click(box.x + box.width / 2, box.y + box.height / 2);
    }

    private static String tiles(Page page, String within) {
        return (String) page.evaluate(
                "within => [...document.querySelectorAll(within + ' .mirror button')].map(cell => Number(cell.ariaLabel.split(': ')[1]) || 0).join(' ')",
                within);
    }
}
