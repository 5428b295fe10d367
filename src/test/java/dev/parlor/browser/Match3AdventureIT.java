package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.accessibilityViolations;
import static dev.parlor.support.Browsers.still;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import dev.parlor.support.Browsers;
import dev.parlor.support.Guest;
import dev.parlor.support.Match3Player;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class Match3AdventureIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();
    private final Guest guest = site.guest();
    private final Socket witness = site.guest().connect();

    @AfterEach
    void disconnect() {
        witness.close();
    }

    @Test
    void aHandShowsTheFirstSwapAndTheStoryWaitsUntilItIsMade() {
        Page page = browsers.phone(390, 720);
        GemBoard board = open(page, "adventure");
        assertThat(page.locator(".m3-hand")).isVisible();
        assertThat(page.locator(".m3-heroine")).isInViewport();
        assertThat(page.locator(".m3-bubble")).containsText("Match three");
        assertThat(page.locator("#announcer")).containsText("Hint: swap Row 4, column 4: red heart");
        assertThat(page.locator("dialog[open], .m3-booster")).hasCount(0);
        assertThat(accessibilityViolations(page)).isEmpty();

        board.drag(board.view().at("/level/lessonSwap"));

        assertThat(page.locator(".m3-bubble")).containsText("A magic storm");
        assertThat(page.locator(".m3-hand")).hasCount(0);
    }

    @ParameterizedTest
    @Tag("long")
    @CsvSource({"NO_PREFERENCE, true", "REDUCE, false"})
    void aPhoneBuzzesUnlessMotionIsReduced(ReducedMotion motion, boolean buzzes) {
        Page page = browsers.phone();
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(motion));
        page.addInitScript("window.hasBuzzed = false; navigator.vibrate = () => (window.hasBuzzed = true);");
        GemBoard board = open(page, "adventure");

        board.drag(board.view().at("/level/lessonSwap"));
        assertThat(page.locator(".m3-left strong")).hasText("15");
        board.awaitRest();

        assertThat(page.evaluate("window.hasBuzzed")).isEqualTo(buzzes);
    }

    @Test
    @Tag("long")
    void aTapOnALessonThatLiesOverABoosterPutsItAwayAndSpendsNothing() {
        Match3Player.grantLevels(site, guest.id(), 1, 8);
        Page page = browsers.phone(360, 640);
        GemBoard board = open(page, "adventure?level=7");
        assertThat(page.locator(".m3-bubble")).containsText("Colour bombs");

        page.locator(".m3-bubble").tap();

        assertThat(page.locator(".m3-bubble")).hasCount(0);
        assertThat(board.view().get("boosted").asBoolean()).isFalse();
        page.locator(".m3-booster").first().tap();
        assertThat(page.locator(".m3-booster").first()).hasAttribute("aria-pressed", "true");
    }

    @ParameterizedTest
    @Tag("long")
    @ValueSource(ints = {1, 2, 3, 4})
    void aFightThatIsFollowedByItsEventsLooksAsItDoesAfterAReload(int island) {
        Match3Player.grantLevels(site, guest.id(), 1, island * 10);
        Page page = still(browsers.phone(360, 640));
        GemBoard board = open(page, "boss?island=" + island);
        assertThat(page.locator(".m3-perch")).isInViewport();
        assertThat(accessibilityViolations(page)).isEmpty();

        int moves = board.view().get("movesLeft").asInt();
        for (int move = 1; move <= 5; move++) {
            board.drag(board.view().get("hint"));
            assertThat(page.locator(".m3-left strong")).hasText(Integer.toString(moves - move));
            board.awaitRest();
        }

        JsonNode view = board.view();
        String health = Integer.toString(
                view.at("/goals/0/count").asInt() - view.at("/done/0").asInt());
        assertThat(page.locator(".m3-health")).hasText(health);
        assertThat(page.locator(".m3-threat b"))
                .hasText(view.at("/threat/inMoves").asString());
        Object followed = board.labels();
        page.reload();
        board.awaitRest();
        assertThat(page.locator(".m3-health")).hasText(health);
        assertThat(board.labels()).isEqualTo(followed);
    }

    @Test
    @Tag("long")
    void aRiddleShowsItsFirstSwapWhenAskedAndItsSolutionIsAPieceOfTheMap() {
        Match3Player.grantLevels(site, guest.id(), 1, 10);
        Page page = still(browsers.phone());
        GemBoard board = open(page, "riddle?number=1");
        assertThat(page.locator(".m3-bubble")).containsText("No new gems fall");
        assertThat(page.locator(".m3-hand")).hasCount(0);

        board.button("Show me").tap();
        assertThat(page.locator(".m3-hand")).isVisible();
        board.drag(board.view().at("/riddle/firstSwap"));

        assertThat(page.locator("#ending")).containsText("A piece of the map!");
        assertThat(page.locator("#sequels")).isHidden();
        assertThat(accessibilityViolations(page)).isEmpty();
        assertThat(guest.get("/api/me/progress/match3")
                        .json()
                        .at("/riddles/0/solved")
                        .asBoolean())
                .isTrue();
    }

    @Test
    @Tag("long")
    void aDareToAFightThatIsStillLockedLeadsToItsReplay() {
        Match3Player.grantLevels(site, guest.id(), 1, 10);
        String run = guest.once(socket -> {
                    JsonNode fight = socket.create("match3", "boss", Map.of("island", 1));
                    String room = fight.get("room").asString();
                    socket.play(room, Match3Player.hinted(fight.get("view")));
                    socket.play(room, Map.of("type", "resign"));
                    return fight;
                })
                .get("room")
                .asString();
        Page page = Browsers.visit(browsers.phone(), site.guest(), "/play/match3/ghost?room=" + run);
        assertThat(page.locator("#failure")).containsText("when you have won level 10");

        page.getByText("Watch the run").click();

        assertThat(page).hasURL(site.url("/r/" + run));
        assertThat(page.locator(".m3-health")).isAttached();
    }

    @Test
    @Tag("long")
    void threeGoalsLeaveTheScoreInSightOnASmallPhone() {
        Match3Player.grantLevels(site, guest.id(), 1, 39);
        Page page = browsers.phone(360, 640);
        open(page, "adventure?level=40");

        var score = page.locator("#m3-score").boundingBox();
        assertThat(page.locator(".m3-goals li").all())
                .hasSize(3)
                .allSatisfy(
                        goal -> assertThat(goal.boundingBox().y).isGreaterThanOrEqualTo(score.y + score.height - 1));
    }

    private GemBoard open(Page page, String mode) {
        var board = new GemBoard(Browsers.visit(page, guest, "/play/match3/" + mode), witness);
        board.awaitRest();
        return board;
    }
}
