package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.visit;

import com.microsoft.playwright.Page;
import dev.parlor.support.Admin;
import dev.parlor.support.Browsers;
import dev.parlor.support.Guest;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a page says when it cannot go on, and who is left with what. */
@Tag("long")
class TrueReasonsIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest();

    @Test
    void aBannedPlayerIsToldSoAndLedToTheirData() {
        Page page = visit(browsers.phone(), player, "/play/tictactoe/local");
        assertThat(page.locator("#status")).containsText("to move");

        Admin.of(site).act("players/" + player.id() + "/ban");

        assertThat(page.locator("#failure")).containsText("has banned this player");
        assertThat(page.locator("#connection")).isHidden();
        page.navigate(site.url("/play/tictactoe/friend"));
        page.locator("#failure").getByText("Download or delete your data").click();
        assertThat(page.getByText("Everything (JSON)")).isVisible();
    }

    @Test
    void aBannedPlayerIsNotToldThatTheLobbyOrABoardIsOffline() {
        Admin.of(site).act("players/" + player.id() + "/ban");

        Page page = visit(browsers.phone(), player, "/");
        assertThat(page.locator("#online")).containsText("has banned this player");
        page.navigate(site.url("/leaderboards/tictactoe"));
        assertThat(page.locator(".not-live")).containsText("has banned this player");
    }

    @Test
    void aDeviceThatWasSignedOutIsToldSo() {
        Page page = visit(browsers.phone(), player, "/play/tictactoe/local");
        assertThat(page.locator("#status")).containsText("to move");

        player.post("/api/me/sign-out", "everywhere", true);

        assertThat(page.locator("#failure")).containsText("This device has been signed out");
        assertThat(page.locator("#failure-way")).hasText("Sign in");
    }

    @Test
    void aBadLinkIsAnsweredWithItsCause() {
        Page page = browsers.phone();
        Map.of(
                        "match3/adventure?level=99", "There is no level 99. The adventure has levels 1 to 40.",
                        "match3/adventure?level=3", "Level 3 opens when you have won level 2.",
                        "match3/daily?day=foo", "This link names no day.",
                        "match3/daily?day=2999-01-01", "There is no challenge for 2999-01-01.",
                        "tictactoe/friend?clock=soon", "This link asks for something that the game doesn’t have.")
                .forEach((link, cause) -> assertThat(
                                visit(page, player, "/play/" + link).locator("#failure-text"))
                        .containsText(cause));
    }

    @Test
    void aNewAccountKeepsItsCodeOnScreenAndSignsOutLeavingOnlyTheDevicesSettings() {
        Page page = visit(browsers.phone(), player, "/account");
        var buttons = new Table(page);
        page.locator("#new-name").fill("Ada " + Socket.newId());
        page.locator("#new-password").fill("correct horse");
        buttons.button("Create account").click();
        assertThat(buttons.button("I have saved it")).isVisible();
        page.touchscreen().tap(3, 3);
        page.keyboard().press("Escape");
        buttons.button("I have saved it").click();
        String photos =
                "import(new URL('../../core/photo-store.js', document.querySelector('script[type=module]').src))";
        page.evaluate(photos + ".then(store => store.savePhoto('sliding', new Blob(['photo'])))");
        page.evaluate("() => { localStorage['parlor.slingshot.draft'] = localStorage['parlor.volumes'] = '{}' }");

        page.locator("#open-settings").click();
        page.locator("#settings").getByText("Sign out").click();
        assertThat(page.locator("dialog[open]")).containsText("photo and level drafts");
        page.locator("dialog[open] .primary").click();

        page.waitForURL(site.url("/"));
        Assertions.assertThat(page.evaluate(photos + ".then(store => store.loadPhoto('sliding'))"))
                .isNull();
        Assertions.assertThat(page.evaluate(
                        "[localStorage['parlor.slingshot.draft'], localStorage['parlor.volumes']].join()"))
                .isEqualTo(",{}");
    }
}
