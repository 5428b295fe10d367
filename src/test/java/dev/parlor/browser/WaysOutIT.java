package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.visit;

import com.microsoft.playwright.Page;
import dev.parlor.support.Browsers;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The states of a game for two in which a player could be stuck, or lose by a slip. */
@Tag("long")
class WaysOutIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest();

    @Test
    void aGameThatTheOpponentNeverBeganIsCalledOffAndNotResigned() {
        try (var match = Match.between(player, site.guest())) {
            match.play(4);
            match.o().close();
            Table table = seatAt(match);
            assertThat(table.status()).containsText("call it off at no cost");
            assertThat(table.button("Resign")).hasCount(0);

            table.button("Call off").click();

            assertThat(table.ending()).containsText("Game called off");
            Assertions.assertThat(player.ownRow("tictactoe", "all")).isEmpty();
        }
    }

    @Test
    void aStandingDrawOfferHidesNeitherTheClaimNorWhoHasLeft() {
        try (var match = Match.between(player, site.guest())) {
            match.play(4, 0);
            match.o().play(match.room(), "draw");
            match.o().ask(Map.of("type", "leave", "room", match.room()));
            Table table = seatAt(match);
            assertThat(table.status()).containsText("has left. You can claim the win in");
            site.skip(Duration.ofSeconds(61));
            table.page().reload();
            assertThat(table.button("Accept draw")).isVisible();

            table.button("Claim the win").click();

            assertThat(table.ending()).containsText("You win!");
        }
    }

    @Test
    void aRematchOfferShowsInAPlayersReplayAndLeavesAStrangersAlone() {
        try (var match = Match.between(player, site.guest())) {
            match.play(Match.xWins());
            var stranger = new Table(visit(browsers.phone(), site.guest(), "/r/" + match.room()));
            stranger.button("Pause").click();
            Table table = seatAt(match);
            table.button("Watch").click();
            table.button("Pause").click();

            match.o().play(match.room(), "rematch");
            assertThat(table.page().locator("#replay")).containsText("wants a rematch");
            table.button("Accept rematch").click();

            assertThat(table.button("Call off")).isVisible();
            stranger.button("Close the replay").click();
            assertThat(stranger.button("Go to the latest game")).isVisible();
            assertThat(stranger.page()).hasURL(site.url("/r/" + match.room()));
        }
    }

    @Test
    void aSecondTapNeitherConfirmsResigningNorWithdrawsARematch() {
        try (var match = Match.between(player, site.guest())) {
            match.play(4, 0);
            Table table = seatAt(match);
            var finger = new Finger(table.page());
            finger.tap(table.button("Resign"));
            finger.tapAgainAfter(180);
            awaitRequests(table, match);
            Assertions.assertThat(match.snapshot().get("status").asString()).isEqualTo("playing");
            match.o().play(match.room(), "resign");
            assertThat(table.page().locator(".figure").first()).isVisible();

            finger.tap(table.button("Rematch"));
            assertThat(table.button("Withdraw offer")).isVisible();
            finger.tapAgainAfter(180);

            awaitRequests(table, match);
            Assertions.assertThat(match.snapshot().path("rematchOffer").asInt(-1))
                    .isZero();
        }
    }

    @Test
    void aSearchOutlastsAReloadAndAReadyRacerWaitsForTheOther() {
        Page page = visit(browsers.phone(), player, "/play/sliding/race?quick=true&rows=5&cols=5");
        assertThat(page.locator("#searching")).isVisible();
        String first = page.url();
        page.navigate("about:blank");
        Puzzle.await(
                () -> site.get("/api/rooms/" + first.substring(first.lastIndexOf('/') + 1))
                        .text("status"),
                "over"::equals);

        page.navigate(first);

        assertThat(page).not().hasURL(first);
        assertThat(page.locator("#searching")).isVisible();
        try (Socket rival = site.guest().connect()) {
            rival.create("sliding", "race", Map.of("quick", true, "rows", 5, "cols", 5));
            assertThat(page.locator("#status")).containsText("Get ready within");
            new Table(page).button("Ready").click();
            assertThat(page.locator("#status")).containsText("unless they get ready");
        }
    }

    @Test
    void takingBackTheOnlyMoveLeadsBackToTheStart() {
        var table = new Table(visit(browsers.phone(), player, "/play/tictactoe/computer?level=easy&seat=0"));
        table.button("Hint").click();
        assertThat(table.page().locator("#announcer")).containsText("Try row");
        table.move(4);
        assertThat(table.page().locator("#computer-setup")).isHidden();

        table.button("Take back").click();

        assertThat(table.page().locator("#computer-setup")).isVisible();
        assertThat(table.button("Take back")).hasCount(0);
    }

    @Test
    void aDeletedOpponentIsOfferedNoRematch() {
        try (var match = Match.between(player, site.guest())) {
            match.play(Match.xWins());
            Table table = seatAt(match);
            assertThat(table.button("Rematch")).isVisible();

            match.oGuest().send("DELETE", "/api/me", "{}");

            assertThat(table.ending()).containsText("left this site for good");
            assertThat(table.page().locator("#ending-actions")).hasText("New game");
        }
    }

    /** A page's requests keep their order, so all that it sent before a reaction has been dealt with. */
    private static void awaitRequests(Table table, Match match) {
        table.page().locator("#reactions .choices button").first().dispatchEvent("click");
        match.o().take(message -> message.has("reaction"));
    }

    private Table seatAt(Match match) {
        return new Table(visit(browsers.phone(), player, "/r/" + match.room()));
    }
}
