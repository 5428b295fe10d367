package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.accessibilityViolations;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import dev.parlor.support.Browsers;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class SlingshotIT {
    /** Wider than the stage, with a pig that no shot here reaches. */
    private static final String RANGE = """
            {"width":2400,"wind":-80,"air_resistance":15,"birds":%s,"pigs":[{"x":2350,"y":560}],
             "gusts":[{"x":200,"y":400,"w":200,"h":200,"ay":-600}]}""";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @Test
    void aLevelIsWonByDraggingAndUnlocksTheNext() {
        Page page = browsers.phone();
        var sling = new Sling(page, site).visit("/play/slingshot/campaign");
        sling.grip();
        var spectator = new Sling(browsers.phone(), site).visit("/r/" + sling.room());
        assertThat(spectator.page().locator(".sg-title")).hasText("Level 1: The Lookout");
        assertThat(accessibilityViolations(page)).isEmpty();

        sling.shoot(-116, 62);
        page.keyboard().press("f");

        String score = String.format(
                Locale.UK, "%,d", sling.awaitEvent("finished", 1).get("score").asInt());
        for (Page viewer : List.of(page, spectator.page())) {
            assertThat(viewer.locator("#ending")).containsText("Level cleared!");
            assertThat(viewer.locator(".ending-score")).hasText(score);
            assertThat(viewer.locator(".sg-score")).isHidden();
            assertThat(viewer.locator(".sg-portrait .sg-winner")).hasCount(2);
        }
        assertThat(spectator.button("Retry")).hasCount(0);
        assertThat(accessibilityViolations(page)).isEmpty();
        sling.button("Next level").click();
        assertThat(page.locator(".sg-title")).hasText("Level 2: Cottage on the Knoll");
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        page.addInitScript("""
                new MutationObserver(() => { window.hasWalked ||= !!document.querySelector('.sg-walking'); })
                  .observe(document, { subtree: true, attributes: true });""");
        page.locator("#pause").click();
        page.locator("#menu").getByText("Map").click();
        assertThat(page.locator(".sg-stop")).hasCount(2);
        assertThat(page.locator(".sg-best")).hasText(score);
        assertThat(page.locator(".sg-next .sg-name")).isVisible();
        assertThat(page.evaluate("window.hasWalked")).isEqualTo(true);
        assertThat(accessibilityViolations(page)).isEmpty();

        page.reload();
        assertThat(page.locator(".sg-next")).isInViewport();
        assertThat(page.evaluate("!!window.hasWalked")).isEqualTo(false);
        page.setViewportSize(844, 390);
        assertThat(page.locator(".sg-sideways .sg-next")).isInViewport();
        page.getByLabel("Level 3, locked").click();
        assertThat(page.getByText("Level 3 opens once you have won level 2.")).isVisible();
        page.locator("[data-door=editor]").click();
        assertThat(sling.button("Test play")).isVisible();
    }

    @Test
    void anUprightPhoneIsInvitedToTurnOnceAndATurnOrTheMenuDropsThePull() {
        Page page = browsers.phone();
        var sling = new Sling(page, site).practise(RANGE.formatted("1"));
        assertThat(page.locator(".sg-turn")).hasText("Turn your phone for a wider view");

        sling.hold(0, -100, 50);
        page.setViewportSize(844, 390);
        assertThat(page.locator(".sg-split")).hasCount(0);
        assertThat(page.locator(".sg-turn")).isHidden();
        page.mouse().up();
        page.keyboard().press("ArrowUp");
        page.locator("#pause").click();
        assertThat(page.locator(".sg-readout")).isHidden();
        sling.button("Resume").click();
        page.setViewportSize(390, 720);
        page.reload();
        sling.grip();
        assertThat(page.locator(".sg-split")).hasCount(1);
        assertThat(page.locator(".sg-turn").count()).isZero();

        // Anywhere in the lower pane will do, and this is the first and only shot.
        sling.hold(300, -60, 20);
        page.mouse().up();
        assertThat(sling.awaitEvent("launched", 1).at("/pull/0").asDouble()).isCloseTo(-60, within(1.0));
        page.keyboard().press("f");
        assertThat(page.locator("#ending")).containsText("Out of birds");
        assertThat(page.locator(".sg-portrait .sg-gloater")).hasCount(2);
        assertThat(accessibilityViolations(page)).isEmpty();
        sling.button("Retry").click();
        assertThat(page.locator(".sg-dusk")).hasCount(0);
        assertThat(page.locator(".sg-score")).isVisible();
    }

    @Test
    void thePullIsTrueAtAnySizeAndZoomAndNeverPansTheCamera() {
        Page page = browsers.desktop();
        var sling = new Sling(page, site).practise(RANGE.formatted("4"));
        sling.shoot(-6, 6);
        int shots = 0;
        for (int[] size : new int[][] {{1280, 800}, {360, 640}, {740, 360}}) {
            page.setViewportSize(size[0], size[1]);
            BoundingBox before = sling.grip();
            page.mouse().move(before.x, before.y);
            page.mouse().wheel(0, -300);
            // Upright, the wheel zooms the close-up, and leaves the sling as it is.
            page.waitForCondition(() -> size[0] < size[1] || sling.grip().width > before.width);
            BoundingBox zoomed = sling.grip();

            sling.hold(shots * 50, -90, 30);

            assertThat(sling.grip()).usingRecursiveComparison().isEqualTo(zoomed);
            page.mouse().up();
            JsonNode pull = sling.awaitEvent("launched", ++shots).get("pull");
            assertThat(pull.get(0).asDouble()).isCloseTo(-90, within(1.0));
            assertThat(pull.get(1).asDouble()).isCloseTo(30, within(1.0));
            page.keyboard().press("f");
            assertThat(page.locator("#announcer")).containsText((4 - shots) + " bird");
        }
    }

    @Test
    void aSecondFingerPinchesTheCameraButCannotTakeAPullAway() {
        Page page = browsers.phone();
        page.setViewportSize(844, 390);
        var sling = new Sling(page, site).practise(RANGE.formatted("2"));
        BoundingBox grip = sling.grip();
        CDPSession screen = page.context().newCDPSession(page);
        double x = grip.x + 60;
        touch(screen, "touchStart", x, grip.y);
        touch(screen, "touchStart", x, grip.y, 250, 250);
        touch(screen, "touchMove", x - 130, grip.y, 300, 150);
        touch(screen, "touchEnd");
        assertThat(sling.awaitEvent("launched", 1).get("pull").toString()).isEqualTo("[-150.0,0.0]");
        assertThat(sling.grip().width).isEqualTo(grip.width);

        touch(screen, "touchStart", 550, 250, 590, 250);
        touch(screen, "touchMove", 530, 250, 610, 250);
        touch(screen, "touchEnd");
        assertThat(sling.grip().width).isCloseTo(grip.width * 2, within(0.5));
    }

    @Test
    void aRetryALaunchAndATapWaitForNoAnswer() {
        Page page = browsers.phone();
        var line = new SlowLine(page);
        var sling = new Sling(page, site).practise(RANGE.formatted("[\"splitter\"]"));
        sling.shoot(-100, 100);
        sling.awaitEvent("launched", 1);
        String first = sling.room();
        line.lagBy(99);
        // With no frames the bird stays in the air, however slow this machine is.
        page.evaluate("() => { window.requestAnimationFrame = () => 0; }");

        page.keyboard().press("r");
        assertThat(page.locator("#announcer")).hasText("The level stands again.");
        page.keyboard().press("Shift+ArrowUp");
        assertThat(page.locator("#announcer")).hasText("Angle 50 degrees, power 94 per cent.");
        page.keyboard().press("Space");
        assertThat(sling.button("Faster")).isHidden();
        assertThat(page.locator("#status")).containsText("Tap in flight");
        page.keyboard().press("Space");
        assertThat(page.locator("#status")).hasText("");
        assertThat(sling.button("Faster")).isVisible();
        assertThat(sling.room()).isEqualTo(first);

        line.lagBy(0);
        assertThat(sling.awaitEvent("tapped", 1).at("/flight/tracks").size()).isEqualTo(3);
        assertThat(sling.events("launched").get(0).get("pull").toString()).isEqualTo("[-90.6,108.0]");
        assertThat(sling.room()).isNotEqualTo(first);
    }

    @Test
    void whatThePageForeseesOfEachPowerIsWhatTheServerSends() {
        Page page = browsers.phone();
        var sling = new Sling(page, site).practise(RANGE.formatted("[\"splitter\",\"hammer\",\"dart\"]"));
        sling.grip();
        Object gaps = page.evaluate("""
                async () => {
                  const { href } = document.querySelector('link[href$="room/page.css"]');
                  const from = (path) => import(new URL(path, href));
                  const { World } = await from('../../games/slingshot/play/world.js');
                  const { Shot } = await from('../../games/slingshot/play/shot.js');
                  const { Connection } = await from('../net/connection.js');
                  const events = [];
                  const line = new Connection(() => new WebSocket(`ws://${location.host}/ws`), {
                    opened() {}, lost() {}, received: (message) => events.push(...(message.events ?? [])) });
                  line.connect();
                  const room = location.pathname.slice(3);
                  const world = new World((await line.ask({ type: 'watch', room })).view);
                  const gaps = [];
                  for (const bird of world.level.birds) {
                    const shot = new Shot(world, bird, { x: -100, y: 100 }, true);
                    shot.advance(700);
                    const commands = [{ type: 'launch', pull: [-100, 100] }, { type: 'tap', atMs: shot.usePower() }];
                    const birds = () => [400, shot.ms + 200].flatMap((ms) => shot.birdsAt(ms));
                    const foreseen = birds();
                    await Promise.all(commands.map((command) => line.ask({ type: 'play', room, command })));
                    const [launched, tapped] = events.splice(0);
                    shot.confirm(launched);
                    shot.confirmTap(tapped);
                    gaps.push(...birds().map(({ x, y }, at) => Math.hypot(x - foreseen[at].x, y - foreseen[at].y) < 1));
                  }
                  return gaps;
                }""");
        assertThat((List<?>) gaps).hasSize(8).allMatch(Boolean.TRUE::equals);
    }

    /** Fingers come as x and y in turn. */
    private static void touch(CDPSession screen, String type, double... fingers) {
        var points = new StringJoiner(",");
        for (int at = 0; at < fingers.length; at += 2) {
            points.add("{id:" + at + ",x:" + fingers[at] + ",y:" + fingers[at + 1] + "}");
        }
        String event = "{type:" + type + ",touchPoints:[" + points + "]}";
        screen.send("Input.dispatchTouchEvent", JsonParser.parseString(event).getAsJsonObject());
    }
}
