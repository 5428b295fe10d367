package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.accessibilityViolations;
import static dev.parlor.support.Browsers.visit;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import dev.parlor.support.Browsers;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.TestSite;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeIT {
    private static final LocatorAssertions.IsInViewportOptions WHOLLY =
            new LocatorAssertions.IsInViewportOptions().setRatio(1);

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest();

    @Test
    void aNewcomerSeesEveryGameAndInvitesAFriendWithOneTap() {
        Page page = visit(browsers.phone(390, 720), player, "/");
        assertThat(page.locator("h1")).isInViewport(WHOLLY);
        assertFirstScreenIsWhole(page);

        page.locator("[data-game=tictactoe] a:text('Play a friend')").tap();

        assertThat(page.locator("#invitation-link")).hasValue(Pattern.compile("/r/"));
    }

    @ParameterizedTest
    @CsvSource({"390, 720", "360, 640", "844, 390", "1280, 800"})
    @Tag("long")
    void aRegularAlsoSeesTheirRatingAndTheirTurn(int width, int height) {
        Match.played(player, site.guest());
        player.slowGameWith(site.guest(), "1d");
        player.post("/api/parties");

        Page page = visit(browsers.phone(width, height), player, "/");

        assertThat(page.locator("[data-game=tictactoe] .game-progress")).containsText("1662?");
        assertThat(page.locator("[data-game=gomoku] .game-progress")).isHidden();
        assertThat(page.getByLabel("1 game waits for you")).isVisible();
        assertThat(page.locator("#own-parties")).containsText("Back to");
        assertThat(page.locator("#own-turns li")).isInViewport(WHOLLY);
        assertFirstScreenIsWhole(page);
        Assertions.assertThat(accessibilityViolations(page)).isEmpty();
    }

    private static void assertFirstScreenIsWhole(Page page) {
        assertThat(page.locator(".game-tile")).hasCount(7);
        for (Locator part :
                page.locator(".game-tile, #daily-banner, #host-party, #code").all()) {
            assertThat(part).isInViewport(WHOLLY);
        }
    }
}
