package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.parlor.support.Browsers;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** What a visitor does on a site where nobody else is. */
class AloneIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @Test
    void aQuietQuickMatchLeadsToARatedGameWhoseLossIsAnalysedAndTriedAgain() {
        Page page = browsers.phone();
        page.clock().install();
        var table = new Table(Browsers.visit(page, site.guest(), "/play/tictactoe/quick?clock=3%2B0"));
        assertThat(page.locator("#searching")).isVisible();
        page.clock().fastForward(6_000);
        page.getByText("Play Juno now, rated").click();
        assertThat(page.locator(".seat-name[data-kind=Computer]")).hasText("Juno");
        page.locator(".ladder a", new Page.LocatorOptions().setHasText("Sage")).click();
        assertThat(page.locator(".seat-name[data-kind=Computer]")).hasText("Sage");

        table.move(1);
        assertThat(table.status()).containsText("giving up now is a loss");
        assertThat(table.button("Hint")).hasCount(0);
        page.reload();
        table.button("Resign").click();
        table.button("Really resign?").click();
        assertThat(table.ending()).containsText("Provisional rating");

        table.button("Analyse").click();
        assertThat(page.locator(".analysis-moves button")).hasCount(2);
        Assertions.assertThat(Browsers.accessibilityViolations(page)).isEmpty();
        page.locator(".analysis-moves button").first().click();
        table.expectBoard(".X.......");
        page.keyboard().press("Escape");
        table.button("Play again").click();
        assertThat(page.locator(".seat[data-seat='0'] .seat-name")).hasText("Sage");
    }

    @Test
    void anAnalysisOpensOnTheMoveThatLostAndLetsItBePlayedAgain() {
        try (var match = Match.on(site)) {
            match.play(4, 1, 0, 8, 6, 3, 2);
            var table = new Table(Browsers.visit(browsers.desktop(), match.oGuest(), "/r/" + match.room()));
            table.button("Analyse").click();

            assertThat(table.page().locator(".analysis-words")).containsText("2. b3 loses by force");
            table.button("Game record").click();
            assertThat(table.page().locator("textarea")).hasValue("1. b2 b3 2. a3 c1 3. a1 a2 4. c3 1-0");
            table.page().keyboard().press("Escape");
            table.page().getByText("Try again from here").click();
            table.expectBoard("....X....");
            table.move(0);
            assertThat(table.button("Take back")).isVisible();
        }
    }

    @Test
    void aDaredPlayerRacesTheGhostAndItsOwnerHears() {
        Guest owner = site.guest("Ada");
        String run;
        try (Socket socket = owner.connect()) {
            JsonNode opened = socket.create(
                    "sliding", "practice", Map.of("rows", 2, "cols", 3, "tiles", List.of(1, 2, 3, 0, 4, 5)));
            run = opened.get("room").asString();
            socket.play(run, Map.of("type", "slide", "cell", 4));
            site.skip(Duration.ofMinutes(10));
            socket.play(run, Map.of("type", "slide", "cell", 5));
        }
        Page own = Browsers.visit(browsers.desktop(), owner, "/r/" + run);
        own.getByText("Beat my score").click();
        var racer = new Table(browsers.phone());
        racer.page().navigate(own.locator(".copy-field input").inputValue() + ").");
        assertThat(racer.page().locator(".ghost")).containsText("3 of 5");

        racer.page().keyboard().press("ArrowLeft");
        assertThat(racer.page().locator(".ghost")).containsText("4 of 5");
        racer.page().reload();
        assertThat(racer.page().locator(".ghost")).containsText("4 of 5");
        racer.page().keyboard().press("ArrowLeft");
        assertThat(racer.ending()).containsText("You beat the ghost!");

        own.keyboard().press("Escape");
        new Table(own).button("Race back").click();
        assertThat(own.locator("#status")).containsText("The ghost starts with you");
        Assertions.assertThat(owner.notices()).isEmpty();
    }

    @Test
    void swap2IsChosenInTheLobbyAndPlayedToItsColours() {
        var table = new Table(Browsers.visit(browsers.desktop(), site.guest(), "/play/gomoku"));
        table.page().locator(".variants button").click();
        table.page().getByLabel("Swap2").check();
        table.button("Done").click();
        table.page().getByText("Two on one screen").click();
        List.of(112, 113, 50, 51, 52).forEach(table::click);
        assertThat(table.status()).containsText("Player 1 to move");
        table.button("Take Black").click();

        assertThat(table.status()).containsText("Player 2 to move");
        table.click(60);
        table.page().reload();
        assertThat(table.page().locator(".mirror button").nth(60)).hasAttribute("aria-label", "A11: White");
    }

    @Test
    void aVanishedMarksCellCanBePlayedAgain() {
        var table = new Table(Browsers.visit(browsers.phone(), site.guest(), "/play/vanishing/local"));
        List.of(0, 1, 2, 5, 8, 7).forEach(table::click);
        assertThat(table.page().locator(".mirror button").first())
                .hasAttribute("aria-label", "Row 1, column 1: X, fading");
        List.of(6, 0).forEach(table::click);
        table.page().reload();

        table.expectBoard("O.");
        assertThat(table.status()).containsText("Your fading mark");
    }
}
