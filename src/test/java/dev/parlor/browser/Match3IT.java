package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.accessibilityViolations;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.parlor.support.Browsers;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class Match3IT {
    /** Swapping cells 5 and 1 makes a run in the top row. Swapping 10 and 11 makes none. */
    private static final String PRACTICE = "/play/match3/practice?board=abac/daeb/cdbe";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();
    private final Socket witness = site.guest().connect();

    @AfterEach
    void disconnect() {
        witness.close();
    }

    @Test
    @Tag("long")
    void aWholeGameByDragsClicksAndKeysKeepsTheServersBoard() {
        Page page = browsers.phone();
        Browsers.still(page);
        var board = new GemBoard(page, witness).visit(site.url("/play/match3/classic"));

        for (int left = 25; left > 0; left--) {
            JsonNode view = board.expectServersBoard();
            assertThat(view.get("movesLeft").asInt()).isEqualTo(left);
            int from = view.at("/hint/from").asInt();
            int to = view.at("/hint/to").asInt();
            switch (left % 3) {
                case 0 -> board.drag(from, to);
                case 1 -> board.swapByKeys(from, to);
                default -> {
                    board.click(from);
                    board.click(to);
                }
            }
        }

        assertThat(board.expectServersBoard().get("movesLeft").asInt()).isZero();
        assertThat(page.locator("#ending")).containsText("New personal best!");
        assertThat(accessibilityViolations(page)).isEmpty();
    }

    @Test
    void aReloadDuringTheBounceKeepsTheBoard() {
        var board = new GemBoard(browsers.phone(), witness).visit(site.url(PRACTICE));
        JsonNode before = board.view();
        // With no more frames, the bounce cannot end before the reload.
        board.page().evaluate("() => { window.requestAnimationFrame = () => 0; }");

        board.drag(10, 11);
        assertThat(board.page().locator("#announcer")).hasText("That move can’t be made.");
        assertThat(board.page().locator(".mirror")).hasAttribute("aria-busy", "true");
        board.page().reload();

        assertThat(board.expectServersBoard()).isEqualTo(before);
    }

    @Test
    void aSwapMadeDuringAnAnimationIsPlayedAfterIt() {
        var board = new GemBoard(browsers.phone(), witness).visit(site.url(PRACTICE));
        board.page().evaluate("""
                () => {
                  const real = window.requestAnimationFrame;
                  const held = [];
                  window.requestAnimationFrame = (frame) => held.push(frame);
                  window.resumeFrames = () => {
                    window.requestAnimationFrame = real;
                    held.forEach((frame) => requestAnimationFrame(frame));
                  };
                }""");

        board.drag(10, 11);
        board.drag(5, 1);
        assertThat(board.view().get("movesLeft").asInt()).isEqualTo(25);
        board.page().evaluate("resumeFrames()");

        assertThat(board.expectServersBoard().get("movesLeft").asInt()).isEqualTo(24);
    }

    @Test
    void leavingAndComingBackResumesTheRun() {
        Page page = browsers.phone();
        var board = new GemBoard(page, witness).visit(site.url("/play/match3/classic"));
        board.drag(board.view().get("hint"));
        JsonNode left = board.expectServersBoard();
        String room = board.room();
        page.locator("#pause").click();
        board.button("Turn hints off").click();

        page.locator("#pause").click();
        page.locator("#menu-leave").click();
        page.locator("[data-door=arcade]").click();
        page.locator("dialog[open] a[href$=classic]").first().click();

        assertThat(board.expectServersBoard()).isEqualTo(left);
        assertThat(left.get("movesLeft").asInt()).isEqualTo(24);
        assertThat(board.room()).isEqualTo(room);
        page.locator("#pause").click();
        assertThat(board.button("Turn hints on")).isVisible();
    }

    @Test
    void aPaintedPositionIsPlayedAndASpectatorFollowsWithoutControls() {
        Page page = browsers.phone();
        var board = new GemBoard(page, witness);
        page.navigate(site.url("/play/match3/practice?board=aaac/daeb/cdbe"));
        assertThat(page.locator(".m3-editor .error")).containsText("already in a line");
        assertThat(accessibilityViolations(page)).isEmpty();
        page.locator(".m3-brushes label").nth(1).click();
        page.locator(".m3-editor-grid button").nth(1).click();
        board.button("Play").click();
        board.awaitRest();
        var spectator = new GemBoard(browsers.phone(), witness).visit(page.url());

        spectator.drag(5, 1);
        board.drag(5, 1);

        assertThat(board.expectServersBoard().get("movesLeft").asInt()).isEqualTo(24);
        assertThat(spectator.page().locator(".m3-left strong")).hasText("24");
        spectator.expectServersBoard();
        assertThat(spectator.page().locator("#tools")).isEmpty();
    }
}
