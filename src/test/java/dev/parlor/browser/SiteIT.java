package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import dev.parlor.support.Browsers;
import dev.parlor.support.TestSite;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SiteIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @Test
    void withNoNetworkAnInstalledSiteSaysSo() {
        Page page = browsers.open(
                new Browser.NewContextOptions().setLocale("en-GB").setServiceWorkers(ServiceWorkerPolicy.ALLOW));
        page.navigate(site.url("/"));
        page.evaluate("navigator.serviceWorker.ready");
        site.get("/manifest.webmanifest")
                .json()
                .get("icons")
                .forEach(icon -> Assertions.assertThat(
                                site.get(icon.get("src").asString()).status())
                        .isEqualTo(200));

        page.context().route("**", route -> route.abort());
        page.navigate(site.url("/play/tictactoe"));

        assertThat(page.locator("h1")).hasText("Parlor can’t be reached");
        assertThat(page.locator("#too-old")).isHidden();
    }

    @Test
    void theChoiceOfMotionIsRememberedAndBeatsTheDevices() {
        Page page = browsers.desktop();
        page.navigate(site.url("/play/tictactoe/friend"));
        assertThat(page.locator("#invitation .spinner")).hasCSS("animation-name", "spin");
        new Table(page).choose("Settings");
        page.locator("#motion").selectOption("reduced");

        page.reload();

        assertThat(page.locator("#invitation .spinner")).hasCSS("animation-name", "none");
    }

    @Test
    void aBrowserWithNoModalDialogsStillKeepsTheGameBehindOneOutOfReach() {
        Page page = browsers.desktop();
        page.addInitScript("delete HTMLDialogElement.prototype.showModal");
        var puzzle = Puzzle.open(site, page, "/play/sliding/practice?rows=2&cols=3&tiles=1,2,3,0,4,5");
        puzzle.awaitShown("1 2 3 0 4 5");
        new Table(page).choose("How to play");

        puzzle.press("ArrowLeft");
        puzzle.press("Escape");
        assertThat(page.locator("#rules")).isHidden();
        puzzle.press("ArrowLeft");
        puzzle.press("Escape");
        assertThat(page.locator("#menu")).isHidden();
        puzzle.press("ArrowLeft");
        puzzle.awaitShown("1 2 3 4 0 5");

        page.locator("#pause").click();
        page.mouse().click(5, 400);
        assertThat(page.locator("#menu")).isHidden();
    }

    @Test
    void aNetworkThatBlocksSocketsIsNamed() {
        Page page = browsers.desktop();
        page.addInitScript(
                "const Real = WebSocket; WebSocket = function () { return new Real(`ws://${location.host}/blocked`); };");
        page.navigate(site.url("/play/tictactoe/local"));

        assertThat(page.locator("#connection")).containsText("blocks WebSockets");
    }
}
