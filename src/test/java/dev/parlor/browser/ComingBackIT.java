package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.visit;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.parlor.support.Browsers;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Match3Player;
import dev.parlor.support.Socket;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a player finds on coming back to a game that they left. */
@Tag("long")
class ComingBackIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest();

    @Test
    void theScoreOnOneScreenLastsUntilItIsReset() {
        var table = new Table(visit(browsers.phone(), player, "/play/tictactoe/local"));
        for (int cell : Match.xWins()) {
            table.click(cell);
        }
        assertThat(table.ending()).containsText("Player 1 wins!");

        table.page().navigate(site.url("/play/tictactoe/local"));

        assertThat(table.status()).containsText("Player 2 to move");
        assertThat(table.score()).containsText("1 : 0");
        table.choose("Reset score");
        table.button("Really reset?").click();
        assertThat(table.score()).containsText("0 : 0");
    }

    @Test
    void aTimeAttackThatEndedMeanwhileShowsItsEndOnce() {
        Page page = visit(browsers.phone(), player, "/play/match3/timed");
        assertThat(page.locator("#room")).hasAttribute("data-status", "playing");
        String run = page.url();
        page.navigate("about:blank");
        site.skip(Duration.ofSeconds(302));

        page.navigate(site.url("/"));
        assertThat(page.locator("#continue")).containsText("Time ran out: see your result");
        page.navigate(site.url("/play/match3/timed"));
        assertThat(page.locator("#ending")).containsText("Time ran out while you were away.");
        assertThat(page).hasURL(run);

        page.navigate(site.url("/play/match3/timed"));
        assertThat(page.locator("#room")).hasAttribute("data-status", "playing");
    }

    @Test
    void anOldWinClaimsNoLaterBoosterAndTheNextLevelResumesItsRunWhereADoubleTapSpendsOneShuffle() {
        try (Socket socket = player.connect()) {
            var adventurer = new Match3Player(player, socket);
            String won = adventurer.win(1).get("room").asString();
            for (int level = 2; adventurer.overview().at("/boosters/1/left").asInt() == 0; level++) {
                adventurer.win(level);
            }
            String unfinished = adventurer.open(2).get("room").asString();
            socket.play(unfinished, Match3Player.hinted(socket.watch(unfinished).get("view")));
            Page page = visit(browsers.phone(), player, "/r/" + won);
            assertThat(page.locator(".m3-gains li")).hasText(new String[] {"Your best yet"});

            page.navigate(site.url("/play/match3/adventure?level=2"));

            assertThat(page).hasURL(site.url("/r/" + unfinished));
            Locator shuffle = page.locator(".m3-booster").last();
            shuffle.evaluate("button => { window.taps = 0; button.onclick = () => taps++; }");
            var finger = new Finger(page);
            finger.tap(shuffle);
            finger.tapAgainAfter(180);
            finger.tapAgainAfter(1000);
            Assertions.assertThat(page.evaluate("taps")).isEqualTo(2);
        }
    }

    @Test
    void practisingTheDailyTakesUpOneRunAndLeavesShareWithTheRunThatCounted() {
        String ranked;
        try (Socket socket = player.connect()) {
            ranked = socket.open("match3", "daily");
            Solo.followHints(socket, ranked);
        }
        var table = new Table(visit(browsers.phone(), player, "/r/" + ranked));
        Page page = table.page();
        table.button("Practise").click();
        assertThat(table.status()).containsText("Practice");
        String practice = page.url();

        page.navigate(site.url("/r/" + ranked));
        assertThat(table.button("Share")).isVisible();
        table.button("Practise").click();
        assertThat(page).hasURL(practice);
        page.navigate(site.url("/play/match3/daily"));
        assertThat(page).hasURL(practice);
    }

    @Test
    void aStrangerIsToldWhoseRunTheyReplay() {
        try (Socket socket = player.connect()) {
            String room = socket.create(
                            "sliding", "practice", Map.of("rows", 2, "cols", 2, "tiles", List.of(1, 2, 0, 3)))
                    .get("room")
                    .asString();
            socket.play(room, Map.of("type", "slide", "cell", 3));

            Page page = visit(browsers.phone(), site.guest(), "/r/" + room);

            assertThat(page.locator("#replay-note")).hasText("Played by " + player.name());
            assertThat(page.locator("#ending-note")).hasText("Played by " + player.name());
        }
    }
}
