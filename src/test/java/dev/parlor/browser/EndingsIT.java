package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.visit;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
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
import org.junit.jupiter.params.provider.ValueSource;

/** The scene of a game, the card that follows it, and the medal for an achievement. */
class EndingsIT {
    private static final String RECORD_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++window.buzzes > 0";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest();

    @Test
    void aWinPlaysItsSceneUntilATapAndTheNextRoundClearsTheStage() {
        Page page = browsers.phone();
        page.addInitScript(RECORD_BUZZES);
        // No timer of a scene's length fires, so that only the tap can end it.
        page.addInitScript(
                "const later = setTimeout; setTimeout = (run, ms, ...rest) => ms > 700 ? 0 : later(run, ms, ...rest)");
        var table = winOnOneScreen(page);

        assertThat(page.locator(".set[data-mood=won]")).containsText("Player 1 wins!");
        assertThat(table.ending()).isHidden();
        page.waitForCondition(() -> {
            page.touchscreen().tap(180, 100);
            return table.ending().isVisible();
        });
        assertThat(page.locator("#ending-portrait [data-face=happy]")).isVisible();
        Assertions.assertThat((int) page.evaluate("buzzes")).isGreaterThan(5);

        table.button("Next round").press("Enter");
        table.expectBoard(".........");
        assertThat(page.locator("#celebration > *, #ending-portrait > *")).hasCount(0);
    }

    @Test
    @Tag("long")
    void withReducedMotionThereIsOnlyTheLastPictureAndNoBuzz() {
        Page page = browsers.phone();
        Browsers.still(page);
        page.addInitScript(RECORD_BUZZES);
        page.addInitScript("window.moves = 0; Element.prototype.animate = () => ++window.moves");

        winOnOneScreen(page);

        assertThat(page.locator("#ending-portrait [data-face=happy]")).isVisible();
        Assertions.assertThat(page.evaluate("[buzzes, moves].join()")).isEqualTo("0,0");
    }

    @Test
    @Tag("long")
    void theCardComesEvenIfTheSceneCannotBeFetched() {
        Page page = browsers.phone();
        page.route(Pattern.compile("/scenes"), Route::abort);

        assertThat(winOnOneScreen(page).ending()).containsText("Player 1 wins!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"vanishing", "ultimate", "gomoku"})
    @Tag("long")
    void aLoserIsShownTheirOwnCharactersDefeat(String game) {
        Guest rival = site.guest();
        try (var host = rival.connect();
                var guest = player.connect()) {
            String room = host.open(game, "friend");
            guest.join(room);
            host.play(room, Match.place(4));
            guest.play(room, Match.place(3));
            Page page = visit(browsers.phone(), player, "/r/" + room);
            assertThat(page.locator("#controls")).containsText("Resign");

            guest.play(room, "resign");

            assertThat(page.locator(".set[data-mood=lost]")).containsText("You lose");
            assertThat(page.locator("#ending-portrait [data-face=sad]")).isVisible();
        }
    }

    @Test
    @Tag("long")
    void aFirstGameEarnsAMedalWithItsOwnSign() {
        Page page = visit(browsers.phone(), player, "/");
        page.waitForFunction("id => localStorage['parlor.achievements.' + id]", player.id());
        try (var match = Match.between(player, site.guest())) {
            page.navigate(site.url("/r/" + match.room()));
            assertThat(new Table(page).status()).containsText("Your turn");

            match.play(Match.draw());

            assertThat(page.locator(".set[data-mood=drawn]")).isVisible();
            assertThat(page.locator(".award")).containsText("Take a seatFinish a game.");
            assertThat(page.locator(".award .medal path")).hasCount(1);
        }
    }

    private Table winOnOneScreen(Page page) {
        var table = new Table(visit(page, player, "/play/tictactoe/local"));
        for (int cell : Match.xWins()) {
            table.click(cell);
        }
        return table;
    }
}
