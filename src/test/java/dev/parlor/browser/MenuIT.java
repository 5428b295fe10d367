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
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The one menu of a room, which has no header. */
class MenuIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest();

    @Test
    void itKeepsKeysFromTheGameAndLeadsToTheRulesTheSoundAndHome() {
        Page page = visit(browsers.desktop(), player, "/play/tictactoe/local");
        var table = new Table(page);
        table.click(4);
        assertThat(page.locator(".site-header")).hasCount(0);

        page.keyboard().press("Escape");
        assertThat(page.locator("#menu-title")).hasText("Paused");
        assertThat(table.button("Resume")).isFocused();
        page.keyboard().press("1");
        table.button("Mute").click();
        assertThat(page.locator("#menu").getByText("Sound off")).isVisible();
        table.button("How to play").click();
        assertThat(page.locator("#rules")).isVisible();
        page.keyboard().press("Escape");
        table.button("Resume").click();
        page.keyboard().press("9");
        table.expectBoard("....X...O");

        table.choose("All games");
        assertThat(page).hasURL(site.url("/"));
    }

    @Test
    @Tag("long")
    void itClaimsNoPauseWhereAnOpponentOrAClockGoesOn() {
        try (var match = Match.between(player, site.guest())) {
            Page page = visit(browsers.phone(), player, "/r/" + match.room());
            page.locator("#pause").tap();
            assertThat(page.locator("#menu-note")).hasText("The game goes on while this is open.");
            assertThat(page.locator("#menu-title")).hasText("Menu");

            match.play(Match.xWins());
            assertThat(page.locator("#menu-note")).isEmpty();

            page.navigate(site.url("/play/gomoku/daily"));
            page.locator("#pause").tap();
            assertThat(page.locator("#menu-note")).hasText("The clock keeps running.");
            assertThat(page.locator("#menu-leave")).hasAttribute("href", "/daily");
        }
    }

    @Test
    @Tag("long")
    void itFitsAPhoneHeldSidewaysAndSwitchesToTheFullScreen() {
        Page page = visit(browsers.phone(844, 390), player, "/play/ultimate/local");
        page.locator("#pause").tap();
        assertThat(page.locator("#menu-entries .button")).hasCount(2);
        Assertions.assertThat(accessibilityViolations(page)).isEmpty();
        for (Locator entry : page.locator("#menu :is(a, button):visible").all()) {
            assertThat(entry).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
        }

        page.locator("#full-screen").click();

        assertThat(page.locator("html:fullscreen")).hasCount(1);
        assertThat(page.locator("#menu")).isHidden();
    }

    @Test
    @Tag("long")
    void itIsAWayOutOfAGameThatCannotLoad() {
        Page page = browsers.phone();
        page.routeWebSocket("**/ws", socket -> {});
        visit(page, player, "/play/gomoku/local");

        new Table(page).choose("Leave");

        assertThat(page).hasURL(site.url("/play/gomoku"));
    }
}
