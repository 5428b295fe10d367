package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.WebSocketRoute;
import com.microsoft.playwright.options.WaitUntilState;
import dev.parlor.support.Browsers;
import dev.parlor.support.TestSite;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The network answers a page three times, each time only what was asked before any of those answers. A page that needs
 * a fourth round trip waits for ever.
 */
@Tag("long")
class RoundTripsIT {
    /** Of a browser to one host, over HTTP/1.1. */
    private static final int CONNECTIONS = 6;

    private static final Pattern CODE = Pattern.compile("/assets/[^\"]+\\.(js|css)(?=\")");

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();
    private final List<Route> requests = new ArrayList<>();
    private final List<WebSocketRoute> sockets = new ArrayList<>();
    private final List<String> messages = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tictactoe/local            | .mirror button | /api/me/rooms
            ultimate/computer          | .mirror button | /api/me/rooms
            gomoku/local               | .mirror button | /api/me/rooms
            match3/classic             | .mirror button | /api/me/rooms
            match3/adventure           | .m3-hand       | /api/me/rooms /api/me/progress/match3 /briefing/
            match3/daily               | .mirror button | /api/me/rooms /api/daily
            match3/race                | .race-gate     | /race.css /gate.css
            sliding/practice           | .mirror button | /api/me/rooms /balloons.svg
            sliding/daily              | .mirror button | /api/me/rooms /api/daily /balloons.svg
            sliding/race               | .race-gate     | /race.css /gate.css
            slingshot/campaign         | .sg-grip:not([hidden]) | /api/me/rooms /api/me/progress/slingshot
            slingshot/daily            | .sg-grip:not([hidden]) | /api/me/rooms /api/daily
            """)
    void aGameIsPlayableThreeRoundTripsPastItsPage(String mode, String playable, String secondWave) {
        Page page = browsers.phone();
        page.route(Pattern.compile("/(assets|api)/"), requests::add);
        page.routeWebSocket("**/ws", socket -> {
            sockets.add(socket);
            socket.onMessage(frame -> messages.add(frame.text()));
        });
        String html = page.navigate(
                        site.url("/play/" + mode), new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT))
                .text();

        answer(page, CODE.matcher(html).results().map(found -> found.group()).toList());
        page.waitForCondition(() -> !sockets.isEmpty());
        answer(page, List.of(secondWave.split(" ")));
        page.waitForCondition(() -> messages.stream().anyMatch(message -> message.contains("\"create\"")));
        WebSocketRoute server = sockets.get(0).connectToServer();
        messages.forEach(server::send);

        assertThat(page.locator("#loading")).isHidden();
        assertThat(page.locator(playable).first()).isAttached();
    }

    /** One round trip: once all these have been asked for, they are answered, and nothing else is. */
    private void answer(Page page, List<String> parts) {
        Assertions.assertThat(parts).hasSizeBetween(1, CONNECTIONS);
        page.waitForCondition(() -> parts.stream().noneMatch(part -> held(part).isEmpty()));
        List<Route> wave = parts.stream().map(part -> held(part).get(0)).toList();
        requests.removeAll(wave);
        wave.forEach(Route::resume);
    }

    private List<Route> held(String part) {
        return requests.stream()
                .filter(route -> URI.create(route.request().url()).getPath().contains(part))
                .toList();
    }
}
