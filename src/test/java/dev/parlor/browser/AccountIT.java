package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.visit;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.parlor.support.Admin;
import dev.parlor.support.Browsers;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Slinger;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.Locale;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("long")
class AccountIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest("Ada " + Socket.newId());

    @Test
    void aGuestAddsAPasswordAndSignsInOnAPhoneWhereAnotherGuestHasPlayed() {
        Match.played(player, site.guest());
        Page desktop = visit(browsers.desktop(), player, "/account");
        desktop.locator("#new-password").fill("short");
        press(desktop, "Create account");
        assertThat(desktop.locator("#open-account .error")).hasText("A password has 8 to 128 characters.");
        assertAccessible(desktop);
        desktop.locator("#new-password").fill("correct horse");
        desktop.keyboard().press("Enter");
        assertThat(desktop.locator("dialog[open] input")).hasValue(Pattern.compile("^[0-9A-Z-]{23}$"));
        press(desktop, "I have saved it");
        assertThat(desktop.locator("#sign-out-everywhere")).isVisible();

        Guest before = site.guest();
        new Slinger(before).publishLevel();
        Page phone = visit(browsers.phone(), before, "/account");
        phone.locator("#known-name").fill(player.name().toLowerCase(Locale.ROOT));
        phone.locator("#known-password").fill("correct horse");
        press(phone, "Sign in");
        press(phone, "Bring it along");

        assertThat(phone.locator("h1")).containsText(player.name());
        assertThat(phone.locator(".achievements .earned strong"))
                .hasText(new String[] {"Take a seat", "First victory", "Architect"});
        assertAccessible(phone);

        press(desktop, "Sign out everywhere");
        desktop.locator("dialog[open] .primary").click();
        desktop.waitForURL(site.url("/"));
        phone.reload();
        assertThat(phone.locator("#my-name")).not().hasText(player.name());
    }

    @Test
    void aLinkMovesAGuestToAPhoneAndNotYouStartsAfresh() {
        Page shared = visit(browsers.desktop(), player, "/account");
        press(shared, "Show link and QR code");
        assertThat(shared.locator("dialog[open] .qr-code")).isVisible();
        String link = shared.locator("dialog[open] input").inputValue();
        shared.keyboard().press("Escape");
        shared.locator("#open-settings").click();
        shared.locator("#not-you").click();
        assertThat(shared.locator("dialog[open]")).containsText("forgets that guest’s games");
        press(shared, "Start as a new guest");
        assertThat(shared.locator("#my-name")).not().hasText(player.name());

        Page phone = browsers.phone();
        phone.navigate(link);
        press(phone, "Continue here");
        assertThat(phone.locator("#my-name")).hasText(player.name());

        shared.navigate(link);
        assertThat(shared.locator("#failed")).containsText("It has been used");
    }

    @Test
    void anOpenBoardAndTheProjectorShowANewResultByThemselves() {
        String level = new Slinger(player).publishLevel();
        Page board = visit(browsers.phone(), player, "/leaderboards/slingshot-community." + level);
        Page projector =
                visit(browsers.desktop(), site.guest(), "/projector?period=all&board=slingshot-community." + level);
        assertThat(projector.locator("#site-address")).hasText(site.url(""));
        assertThat(projector.locator(".qr-code")).isVisible();

        String room = new Slinger(player).win(level);

        assertThat(board.locator("tr.own").getByTitle("See this run")).hasAttribute("href", "/r/" + room);
        assertThat(projector.locator("tbody bdi")).hasText(player.name());
        assertAccessible(projector);
    }

    @Test
    void aReportReachesTheHostWhoBansThePlayer() {
        Page page = visit(browsers.desktop(), site.guest(), "/players/" + player.id());
        press(page, "Report " + player.name());
        page.getByLabel("Cheating").check();
        press(page, "Send to the host");
        assertThat(page.locator("#toast")).containsText("The host will see it");

        page.navigate(site.url("/admin"));
        page.locator("#password").fill(Admin.PASSWORD);
        press(page, "Sign in");
        page.locator(".tabs").getByText("Reports").click();
        page.waitForURL("**/admin?tab=reports");
        page.locator("a[href='/admin?player=" + player.id() + "']").click();
        page.waitForLoadState();
        press(page, "Ban");
        page.locator("dialog[open] .primary").click();
        assertThat(page.locator("h2 .tag")).hasText("Banned");
        assertAccessible(page);

        assertThat(visit(page, player, "/").locator(".banned")).isVisible();
    }

    private static void press(Page page, String label) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(label).setExact(true))
                .click();
    }

    private static void assertAccessible(Page page) {
        Assertions.assertThat(Browsers.accessibilityViolations(page)).isEmpty();
    }
}
