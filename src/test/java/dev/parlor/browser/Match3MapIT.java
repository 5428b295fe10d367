package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.accessibilityViolations;
import static dev.parlor.support.Browsers.still;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.ColorScheme;
import dev.parlor.support.Browsers;
import dev.parlor.support.Guest;
import dev.parlor.support.Match3Player;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Match3MapIT {
    private static final String MAP = "/play/match3";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();
    private final Guest guest = site.guest();

    @Test
    void afterAWinTheHeroWalksOnAPieceRisesAndTheNextLevelIsOfferedOnce() {
        Page page = Browsers.visit(browsers.phone(), guest, MAP);
        awaitRest(page);
        assertThat(page.locator(".isle-site.built")).hasCount(0);
        Match3Player.grantLevels(site, guest.id(), 1, 1);

        page.navigate(site.url(MAP + "?won=level-1"));

        assertThat(page.locator(".isle-speech")).containsText("Rebuilt: Fisher’s hut");
        assertThat(page.locator(".isle-site.built .isle-villager")).hasCount(1);
        assertThat(page.locator(".isle-stop[aria-current]")).hasText("2");
        assertThat(page.locator("dialog[open] .isle-go")).hasAttribute("href", MAP + "/adventure?level=2");

        page.reload();
        awaitRest(page);
        assertThat(page.locator(".isle-site.built")).hasCount(1);
        assertThat(page.locator("dialog[open], .isle-speech > *")).hasCount(0);
    }

    @ParameterizedTest
    @Tag("long")
    @CsvSource({"360, 640, LIGHT", "844, 390, DARK", "1280, 800, LIGHT"})
    void itOpensAtThePlayersLevelWithEveryModeBehindADoor(int width, int height, ColorScheme theme) {
        Match3Player.grantLevels(site, guest.id(), 1, 22);
        Page page = still(browsers.phone(width, height));
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
        Browsers.visit(page, guest, MAP);
        for (String piece : List.of("Igloo", "Hot baths", "City gate")) {
            assertThat(page.locator(".isle-speech")).containsText(piece);
            page.locator(".isle-speech button").click();
        }
        awaitRest(page);

        var whole = new LocatorAssertions.IsInViewportOptions().setRatio(0.99);
        for (Locator control : page.locator(".door, .isle-play, .isle-count, [data-stop=level-23]")
                .all()) {
            assertThat(control).isInViewport(whole);
        }
        assertThat(accessibilityViolations(page)).isEmpty();
        var links = new ArrayList<String>();
        for (Locator opener : page.locator(
                        ".door, .isle-count, [data-stop=level-23], [data-stop=boss-2], [data-stop=riddle-6]")
                .all()) {
            opener.press("Enter");
            assertThat(page.locator("dialog[open]")).isVisible();
            page.locator("dialog[open] a")
                    .all()
                    .forEach(link -> links.add((String) link.evaluate("link => link.pathname")));
            if (width < 1000) {
                assertThat(accessibilityViolations(page)).isEmpty();
            }
            page.keyboard().press("Escape");
            assertThat(opener).isFocused();
        }
        for (String mode : List.of(
                "adventure", "boss", "riddle", "weekly", "daily", "classic", "timed", "endless", "race", "practice")) {
            assertThat(links).contains(MAP + "/" + mode);
        }
        assertThat(links).filteredOn(link -> link.startsWith("/leaderboards/")).hasSize(4);
    }

    @Test
    @Tag("long")
    void aDailysGiftIsAnnouncedOnceAndTheFestivalsDoorLeadsToItsBoard() {
        Page page = Browsers.visit(still(browsers.phone()), guest, MAP);
        assertThat(page.locator("[data-door=gifts]")).containsText("A gift waits");
        guest.once(socket -> Solo.followHints(socket, socket.open("match3", "daily")));

        page.reload();
        assertThat(page.locator(".isle-speech")).containsText("For finishing the daily challenge.");
        page.reload();
        awaitRest(page);
        assertThat(page.locator(".isle-speech > *, [data-door=gifts] .door-mark"))
                .hasCount(0);
        page.locator("[data-stop=level-3]").tap();
        assertThat(page.locator(".isle-speech")).containsText("when we win level 2");

        page.locator("[data-door=festival]").tap();
        page.locator("dialog[open] .isle-go").press("Enter");
        assertThat(page.locator(".mirror button")).hasCount(64);
        page.goBack();
        assertThat(page.locator(".isle-play")).containsText("Level 1");
    }

    @Test
    @Tag("long")
    void noListFlashesWhileItLoadsAndAFailureLeavesTheDoorsAndARetry() {
        Page page = browsers.phone();
        var held = new ArrayList<Route>();
        page.route("**/api/me/match3/islands", held::add);
        assertThat(guest.get(MAP).body()).containsPattern("class=\"lobby\" hidden");
        Browsers.visit(page, guest, MAP);
        page.waitForCondition(() -> !held.isEmpty());

        held.get(0).abort();
        page.unrouteAll();

        assertThat(page.locator(".door")).hasCount(5);
        page.locator(".isle-failure button").click();
        assertThat(page.locator(".isle-play")).isVisible();
    }

    private static void awaitRest(Page page) {
        assertThat(page.locator("#lobby-extra[data-settled]")).isAttached();
    }
}
