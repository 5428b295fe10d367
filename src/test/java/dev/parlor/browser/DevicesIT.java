package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.visit;

import com.microsoft.playwright.Page;
import dev.parlor.support.Browsers;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Racers;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Fingers, small screens and browsers that lose things. */
@Tag("long")
class DevicesIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest();
    private final Guest longName = site.guest("Wilhelmina Featherstone");

    @Test
    void aSwipeFromTheNeighbourOfASelectedGemIsThatSwipe() {
        try (Socket witness = player.connect()) {
            var board = new GemBoard(browsers.phone(), witness)
                    .visit(site.url("/play/match3/practice?board=abac/daeb/cdbe"));
            board.click(6);

            board.drag(5, 1);

            assertThat(board.page().locator(".m3-left strong")).hasText("24");
        }
    }

    @Test
    void theEndOfATouchStartsTheSoundAndSilenceIsExplained() {
        Page page = browsers.phone();
        // As on iOS, where a context starts only if it is resumed inside a tap.
        page.addInitScript("""
                window.resumedIn = [];
                Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' });
                AudioContext.prototype.resume = async () => resumedIn.push(window.event?.type);""");
        visit(page, player, "/play/tictactoe/local");
        assertThat(page.locator("#status")).containsText("to move");

        page.locator("canvas").tap();

        assertThat(page.locator("#toast")).containsText("turn the sound on");
        Assertions.assertThat(page.evaluate("resumedIn.includes('touchend')")).isEqualTo(true);
    }

    @Test
    void everyCanvasIsPaintedAgainAfterAContextLoss() {
        Page page = browsers.phone();
        Browsers.still(page);
        page.addInitScript("""
                localStorage['parlor.match3.hints'] = 'false';
                window.canvases = new Set();
                const { getContext } = HTMLCanvasElement.prototype;
                HTMLCanvasElement.prototype.getContext = function (kind) {
                  canvases.add(this);
                  return getContext.call(this, kind, { willReadFrequently: true });
                };""");
        visit(page, player, "/play/match3/classic");
        assertThat(page.locator(".mirror")).hasAttribute("aria-busy", "false");
        page.evaluate("() => new Promise(requestAnimationFrame)");
        String pictures = "[...document.querySelectorAll('canvas')].map(canvas => canvas.toDataURL()).join()";
        Object before = page.evaluate(pictures);

        page.evaluate("canvases.forEach(canvas => { canvas.width += 0; })");
        Assertions.assertThat(page.evaluate(pictures).equals(before)).isFalse();
        page.evaluate("canvases.forEach(canvas => canvas.dispatchEvent(new Event('contextrestored')))");

        Puzzle.await(() -> page.evaluate(pictures).equals(before), isSame -> isSame);
    }

    @Test
    void theSmallestPhoneKeepsTheStatusTheBoardAndTheNamesReadable() {
        try (Socket mine = player.connect();
                Socket theirs = longName.connect()) {
            String room = mine.create("ultimate", "friend", Map.of("clock", "5+3"))
                    .get("room")
                    .asString();
            theirs.join(room);
            mine.play(room, Match.place(40));
            Page page = visit(browsers.phone(320, 568), player, "/r/" + room);
            assertThat(page.locator("#status strong")).hasText("Wilhelmina Featherstone to move");
            Assertions.assertThat(
                            page.locator("#status strong").evaluate("line => line.scrollWidth - line.clientWidth"))
                    .isEqualTo(0);

            theirs.play(room, Match.place(30));
            theirs.play(room, "resign");
            theirs.play(room, "rematch");
            assertThat(page.locator("#ending")).containsText("wants a rematch");
            Assertions.assertThat(page.locator("#table").boundingBox().height).isGreaterThan(180);

            page.navigate(site.url("/leaderboards/ultimate"));
            Assertions.assertThat(page.locator("tr.own .who").boundingBox().width)
                    .isGreaterThan(80);
        }
    }

    @Test
    void aRacesInvitationNamesItsTermsOnASidewaysPhoneAndNothingCoversItsScore() {
        try (Socket inviter = longName.connect()) {
            Page page = visit(browsers.phone(740, 360), player, "/r/" + inviter.open("match3", "race"));
            assertThat(page.locator("#joining-title")).containsText("invites you to a race");
            assertThat(page.locator("#joining-terms")).containsText("Rated race");
            var join = new Table(page).button("Join").boundingBox();
            Assertions.assertThat(join.y + join.height).isLessThan(360);
        }
        try (var race = Racers.on(site, "match3", Map.of()).start()) {
            Page page = visit(browsers.phone(), player, "/r/" + race.room());
            assertThat(page.locator(".race-owner")).containsText("Watching");
            assertThat(page.locator("#status")).isHidden();
        }
    }
}
