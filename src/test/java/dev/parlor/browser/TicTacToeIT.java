package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.ColorScheme;
import dev.parlor.support.Browsers;
import dev.parlor.support.Match;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TicTacToeIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @Test
    void aDrawARematchAndAResignation() {
        var host = Table.invite(browsers.desktop(), site.url("/"));
        var friend = Table.join(browsers.phone(), host.link(), "Friend");
        friend.click(4);
        assertThat(friend.page().locator("#toast")).hasText("It’s not your turn.");
        Table.play(host, friend, 0, 1, 2, 4, 3, 5, 7);
        friend.expectBoard("XOXXOO.X.");
        assertThat(friend.status()).hasText("Your turn");
        friend.move(6);
        assertThat(host.status()).containsText("Last move: neither side can win now");
        host.move(8);
        assertThat(friend.ending()).containsText("It’s a draw");

        host.button("Rematch").click();
        assertThat(friend.page()).hasTitle(Pattern.compile("wants a rematch"));
        assertFits(friend.page(), "canvas", "#ending");
        friend.button("Accept rematch").click();
        friend.move(4);
        host.expectBoard("....X....");
        host.move(0);
        host.button("Resign").click();
        host.button("Really resign?").click();

        assertThat(host.ending()).containsText("You resigned.");
        assertThat(friend.score()).hasText("1 : 01 draw");
        assertThat(host.score()).hasText("0 : 11 draw");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMoveWhoseSocketDropsIsResentAndAppliedOnce(boolean reachesTheServer) {
        Page page = browsers.phone();
        var dropped = new AtomicBoolean();
        page.routeWebSocket("**/ws", socket -> {
            var server = socket.connectToServer();
            socket.onMessage(frame -> {
                boolean drops = frame.text().contains("place") && !dropped.getAndSet(true);
                if (drops) {
                    server.onMessage(lost -> socket.close());
                    server.send(reachesTheServer ? frame.text() : "{\"type\":\"ping\",\"id\":\"instead\"}");
                } else {
                    server.send(frame.text());
                }
            });
        });
        page.navigate(site.url("/play/tictactoe/local"));
        var table = new Table(page);

        for (int cell : Match.xWins()) {
            table.click(cell);
        }

        assertThat(table.ending()).containsText("Player 1 wins!");
        assertThat(dropped).isTrue();
        var stored =
                site.get("/api/rooms/" + page.url().replaceFirst(".*/", "")).json();
        assertThat(stored.at("/view/board").asString()).isEqualTo("XXXOO....");
        assertThat(stored.get("version").asInt()).isEqualTo(6);
    }

    @Test
    void aPlayerSeesTheOtherLeaveAndClaimsTheWin() {
        var x = Table.invite(browsers.desktop(), site.url("/"));
        var o = Table.join(browsers.phone(), x.link(), "Friend");
        Table.play(x, o, 4, 0, 8);
        o.expectBoard("O...X...X");
        o.page().close();
        assertThat(x.page().locator("#seats")).containsText("Away");
        assertThat(x.status()).containsText("You can claim the win in");
        assertThat(x.button("Claim the win")).isHidden();

        site.skip(Duration.ofSeconds(60));
        x.page().reload();
        x.button("Claim the win").click();

        assertThat(x.ending()).containsText("Friend left the game.");
    }

    @Test
    void oneScreenIsPlayedByKeyboardAndKeepsItsScoreUntilReset() {
        Page page = browsers.phone();
        page.navigate(site.url("/play/tictactoe/local"));
        var table = new Table(page);
        assertThat(table.status()).containsText("Player 1 to move");
        assertFits(page, "canvas", "#tools", "#pause");
        for (String key : "ArrowUp Enter ArrowLeft Space 2 2 6 8".split(" ", -1)) {
            page.keyboard().press(key);
        }
        assertThat(table.ending()).containsText("games on one screen reach no leaderboard");
        table.button("Next round").click();
        assertThat(table.status()).containsText("Player 2 to move");
        table.click(0);
        table.choose("Restart round");
        table.expectBoard(".........");
        table.click(8);
        assertThat(page.locator("#announcer")).hasText("X in row 3, column 3");

        page.navigate(site.url("/play/tictactoe/local"));
        table.expectBoard("........X");
        assertThat(table.score()).hasText("1 : 00 draws");
        table.choose("Reset score");
        table.button("Really reset?").click();
        assertThat(table.score()).hasText("0 : 00 draws");
        table.expectBoard("........X");
    }

    @Test
    @Tag("long")
    void axeFindsNothingInEitherTheme() {
        Page dark = browsers.phone();
        dark.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        var x = Table.invite(browsers.desktop(), site.url("/"));
        assertThat(Browsers.accessibilityViolations(x.page())).isEmpty();
        var o = Table.join(dark, x.link(), "Friend");
        Table.play(x, o, Match.xWins());
        for (Table table : new Table[] {x, o}) {
            assertThat(table.ending()).containsText("Leaderboard");
            assertThat(Browsers.accessibilityViolations(table.page())).isEmpty();
            for (String path : new String[] {"/", "/play/tictactoe", "/leaderboards/tictactoe"}) {
                table.page().navigate(site.url(path));
                assertThat(Browsers.accessibilityViolations(table.page()))
                        .as(path)
                        .isEmpty();
            }
        }
    }

    private static void assertFits(Page page, String... selectors) {
        for (String selector : selectors) {
            assertThat(page.locator(selector)).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
        }
    }
}
