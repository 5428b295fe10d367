package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.parlor.support.Browsers;
import dev.parlor.support.JarSite;
import dev.parlor.support.Match;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RestartIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    @Test
    @Tag("long")
    void openPagesPlayOnThroughAKilledServer() {
        Page visitor = browsers.desktop();
        try (var site = new JarSite()) {
            visitor.navigate(site.url("/leaderboards"));
            assertThat(visitor.locator(".empty a").first()).hasAttribute("href", "/play/tictactoe/house");
            visitor.navigate(site.url("/play/tictactoe/local"));
            var local = new Table(visitor);
            Arrays.stream(Match.xWins()).forEach(local::click);
            local.button("Next round").click();
            local.expectBoard(".........");

            var x = Table.invite(browsers.desktop(), site.url("/"));
            var o = Table.join(browsers.phone(), x.link(), "Olive");
            Table.play(x, o, 0, 3);
            x.expectBoard("X..O.....");
            x.page().evaluate("window.neverReloaded = true");

            site.kill();
            assertThat(o.page().locator("#connection")).hasText("Reconnecting…");
            assertThat(o.page().locator("#connection")).isVisible();
            x.move(1);
            x.expectBoard("XX.O.....");
            site.start();

            Table.play(o, x, 4, 2);
            assertThat(x.ending()).containsText("1662 +162");
            assertThat(o.ending()).containsText("You lose");
            o.expectBoard("XXXOO....");
            assertThat(o.page().locator("#connection")).isHidden();
            assertThat(x.page().evaluate("window.neverReloaded")).isEqualTo(true);

            visitor.reload();
            assertThat(local.score()).hasText("1 : 00 draws");
            visitor.navigate(site.url("/leaderboards/tictactoe"));
            assertThat(visitor.locator("tbody tr:not(.milestone)")).hasCount(2);
        }
    }
}
