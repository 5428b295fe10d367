package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.parlor.support.Browsers;
import dev.parlor.support.TestSite;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("long")
class OpponentsIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @Test
    void aSearchGoesOnBehindTheComputerAndLeadsToAWatchedGameOnTheClock() {
        Page page = browsers.desktop();
        page.clock().install();
        page.navigate(site.url("/play/tictactoe/quick?clock=3+0"));
        assertThat(page.locator("#searching")).containsText("each player gets 3 min");
        page.clock().fastForward(10_000);
        page.locator("#play-meanwhile").click();
        var first = new Table(page);
        first.move(4);
        assertThat(first.button("Take back")).isVisible();

        Page phone = browsers.phone();
        phone.navigate(site.url("/"));
        phone.locator("#live-games").getByText("wants a game").click();
        var second = new Table(phone);
        assertThat(page.locator(".clock").first()).hasText("3:00");
        var watcher = new Table(browsers.desktop());
        watcher.page().navigate(phone.url());
        Table.play(first, second, 4, 0);

        assertThat(phone.locator("#spectators")).hasText("1");
        assertThat(phone.locator(".clock.running")).hasText(Pattern.compile("2:\\d\\d"));
        phone.locator("#reactions summary").click();
        Assertions.assertThat(Browsers.accessibilityViolations(phone)).isEmpty();
        second.button("Good luck").click();
        assertThat(page.locator(".bubble")).hasText("Good luck");
        first.button("Offer draw").click();
        second.button("Accept draw").click();
        assertThat(first.ending()).containsText("Both players agreed");

        first.button("Rematch").click();
        second.button("Accept rematch").click();
        second.move(8);
        watcher.expectBoard("........X");
    }

    @Test
    void theComputerTakesEitherSideAndGivesMovesBack() {
        var table = new Table(browsers.phone());
        table.page().navigate(site.url("/play/tictactoe/computer?level=easy&seat=0"));
        table.move(4);
        assertThat(table.page().locator(".mirror button[aria-label$=': O']")).hasCount(1);
        table.button("Take back").click();
        table.expectBoard(".........");
        table.choose("Restart");
        table.button("Really?").click();

        table.page().getByLabel("It starts").check();

        assertThat(table.page().locator(".mirror button[aria-label$=': X']")).hasCount(1);
        assertThat(table.status()).containsText("Your turn");
        assertThat(table.page().locator("#seats")).containsText("Computer (Easy)");
    }
}
