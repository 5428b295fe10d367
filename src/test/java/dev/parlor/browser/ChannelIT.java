package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.visit;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.WebSocketRoute;
import dev.parlor.rooms.runtime.ServerRooms;
import dev.parlor.support.Browsers;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Notices and topics, over a page's one socket. */
@Tag("long")
class ChannelIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest();
    private final Guest rival = site.guest();

    @Test
    void aRematchOfferFollowsItsPlayerAndOnePressAcceptsIt() {
        try (var match = finishedMatch()) {
            Page page = visit(browsers.desktop(), player, "/");
            match.x().play(match.room(), "rematch");
            assertThat(card(page)).containsText(rival.name());
            Assertions.assertThat(Browsers.accessibilityViolations(page)).isEmpty();
            match.x().play(match.room(), "decline-rematch");
            assertThat(card(page)).hasCount(0);

            match.x().play(match.room(), "rematch");
            page.navigate(site.url("/r/" + match.room()));
            assertThat(new Table(page).button("Accept rematch")).isVisible();
            assertThat(card(page)).hasCount(0);
            page.navigate(site.url("/leaderboards"));
            card(page).getByText("Accept").click();

            assertThat(page)
                    .hasURL(site.url(
                            "/r/" + match.x().event("rematched").get("room").asString()));
            assertThat(new Table(page).status()).containsText("Your turn");
            assertThat(card(page)).hasCount(0);
        }
    }

    @Test
    void anOfferLeavesAGameInPlayAloneAndIsDeclinedOverItsSocket() {
        try (var match = finishedMatch()) {
            Page page = browsers.phone();
            var sockets = new ArrayList<>();
            page.onWebSocket(sockets::add);
            var table = new Table(visit(page, player, "/play/tictactoe/local"));
            table.click(4);

            match.x().play(match.room(), "rematch");

            assertThat(card(page)).isVisible();
            var box = card(page).boundingBox();
            Assertions.assertThat(box.y + box.height)
                    .isLessThanOrEqualTo(page.locator("#room").boundingBox().y);
            card(page).getByText("Decline").click();
            assertThat(card(page)).hasCount(0);
            match.x().event("rematch-declined");
            table.click(0);
            table.expectBoard("O...X....");
            Assertions.assertThat(sockets).hasSize(1);
        }
    }

    @Test
    void aRoomThatTheServerOpenedIsOfferedToBothItsPlayers() {
        var wanted = new ServerRooms.NewRoom(
                "gomoku",
                "friend",
                Map.of(),
                List.of(rival.id()),
                Optional.of(player.id()),
                Optional.empty(),
                Optional.empty());
        String room = site.bean(ServerRooms.class).open(Socket.newId(), wanted).join();

        Page seated = visit(browsers.phone(), rival, "/account");
        assertThat(card(seated)).containsText("Your game is ready");
        card(seated).getByText("Later").click();
        assertThat(card(seated)).hasCount(0);
        Page challenged = visit(browsers.phone(), player, "/daily");
        assertThat(card(challenged)).containsText("You are challenged");
        card(challenged).getByText("Open").click();
        assertThat(challenged).hasURL(site.url("/r/" + room));
    }

    @Test
    void theLobbyIsPushedAndSaysWhenItIsOutOfReach() {
        Page page = browsers.desktop();
        var line = new Line(page);
        var requests = new ArrayList<String>();
        page.onRequest(request -> requests.add(request.url()));
        visit(page, player, "/");
        assertThat(page.locator("#online")).isVisible();

        line.cut();
        assertThat(page.locator("#online")).containsText("Offline");
        line.isUp.set(true);
        assertThat(page.locator("#online")).not().containsText("Offline");

        try (var waiting = rival.connect()) {
            waiting.open("ultimate", "quick");
            assertThat(page.locator("#live-games")).containsText(rival.name());
        }
        Assertions.assertThat(requests).doesNotContain(site.url("/api/lobby"));
    }

    @Test
    void aBoardSaysWhenItIsOutOfReachAndIsLiveAgainAfterwards() {
        Page page = browsers.desktop();
        var line = new Line(page);
        visit(page, player, "/leaderboards/tictactoe?period=day&around=me");
        page.waitForCondition(() -> line.socket != null);

        line.cut();
        assertThat(page.getByText("Offline: reconnecting…")).isVisible();
        assertThat(page.locator(".live")).isHidden();
        line.isUp.set(true);
        assertThat(page.locator(".live")).isVisible();

        Match.played(player, rival);
        assertThat(page.locator("#live")).containsText(player.name());
    }

    /** The rival has won and is still there. */
    private Match finishedMatch() {
        var match = Match.between(rival, player);
        match.play(Match.xWins());
        match.o().close();
        return match;
    }

    private static Locator card(Page page) {
        return page.locator(".notice-card");
    }

    /** A page's way to the server, which can be cut and put up again. */
    private static final class Line {
        final AtomicBoolean isUp = new AtomicBoolean(true);
        WebSocketRoute socket;

        Line(Page page) {
            page.routeWebSocket("**/ws", client -> {
                socket = client;
                if (isUp.get()) {
                    client.connectToServer();
                } else {
                    client.close();
                }
            });
        }

        void cut() {
            isUp.set(false);
            socket.close();
        }
    }
}
