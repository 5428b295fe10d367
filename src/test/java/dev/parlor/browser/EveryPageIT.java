package dev.parlor.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.LoadState;
import dev.parlor.support.Browsers;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Slinger;
import dev.parlor.support.TestSite;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What holds for every page, on the smallest screen and on a desktop, in both themes. Russian has the longest texts. */
@Tag("long")
class EveryPageIT {
    private static final List<String> PAGES = List.of(
            "/",
            "/daily",
            "/friends",
            "/leaderboards/tictactoe?among=friends",
            "/leaderboards",
            "/leaderboards/tictactoe",
            "/projector",
            "/account",
            "/admin",
            "/offline",
            "/privacy",
            "/play/tictactoe",
            "/play/ultimate",
            "/play/gomoku",
            "/play/vanishing",
            "/leaderboards/overall",
            "/play/vanishing/house",
            "/play/gomoku/daily",
            "/play/match3",
            "/play/sliding",
            "/play/slingshot",
            "/play/tictactoe/friend",
            "/play/ultimate/computer",
            "/play/gomoku/local",
            "/play/match3/timed",
            "/play/match3/adventure?level=1",
            "/play/sliding/ranked",
            "/play/sliding/race",
            "/play/slingshot/campaign?level=1",
            "/play/slingshot/editor",
            "/play/slingshot/levels");

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @ParameterizedTest
    @CsvSource({"360, 640, DARK, zh-CN", "360, 640, LIGHT, ru", "1280, 800, LIGHT, en-GB"})
    void isAccessibleFitsAndAsksNothingOfAnotherSite(int width, int height, ColorScheme theme, String language) {
        Guest winner = site.guest();
        var paths = new ArrayList<>(PAGES);
        paths.add("/r/" + Match.played(winner, site.guest()));
        paths.add("/account/link#"
                + URI.create(winner.post("/api/me/sign-in-link").text("link")).getFragment());
        paths.add("/players/" + winner.id());
        paths.add("/play/slingshot/levels/" + new Slinger(winner).publishLevel());
        Page page = browsers.open(new Browser.NewContextOptions()
                .setViewportSize(width, height)
                .setColorScheme(theme)
                .setLocale(language));
        var faults = new ArrayList<String>();
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                faults.add(page.url() + " logs " + message.text());
            }
        });
        page.onRequest(request -> {
            if (request.url().startsWith("http") && !request.url().startsWith(site.url("/"))) {
                faults.add(page.url() + " asks for " + request.url());
            }
        });

        for (String path : paths) {
            assertThat(page.navigate(site.url(path)).status()).as(path).isEqualTo(200);
            page.waitForLoadState(LoadState.NETWORKIDLE);
            Browsers.accessibilityViolations(page).forEach(violation -> faults.add(path + " breaks " + violation));
            if ((int) page.evaluate("document.documentElement.scrollWidth") > width) {
                faults.add(path + " scrolls sideways");
            }
        }

        assertThat(faults).isEmpty();
    }
}
