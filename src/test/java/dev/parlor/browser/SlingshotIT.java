package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.accessibilityViolations;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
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
            assertThat(viewer.locator(".sg-score")).hasText(score);
        }
        assertThat(spectator.button("Retry")).hasCount(0);
        assertThat(accessibilityViolations(page)).isEmpty();
        sling.button("Next level").click();
        assertThat(page.locator(".sg-title")).hasText("Level 2: Cottage on the Knoll");
        page.getByLabel("All levels").click();
        assertThat(page.locator(".sg-stop")).hasCount(2);
        assertThat(page.locator(".sg-best")).hasText(score);
        assertThat(accessibilityViolations(page)).isEmpty();
    }

    @Test
    void thePullIsTrueAtAnySizeAndZoomAndNeverPansTheCamera() {
        Page page = browsers.desktop();
        var sling = new Sling(page, site).practise(RANGE.formatted("4"));
        sling.shoot(-6, 6);
        int shots = 0;
        for (int[] size : new int[][] {{1280, 800}, {360, 640}, {740, 360}}) {
            // The camera lingers after a shot, where a narrow window has no sling in it. Aiming brings it back at once.
            page.keyboard().press("ArrowUp");
            page.keyboard().press("Escape");
            page.setViewportSize(size[0], size[1]);
            BoundingBox before = sling.grip();
            page.mouse().move(before.x, before.y);
            page.mouse().wheel(0, -300);
            page.waitForCondition(() -> sling.grip().width > before.width);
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
        var sling = new Sling(page, site).practise(RANGE.formatted("2"));
        BoundingBox grip = sling.grip();
        CDPSession screen = page.context().newCDPSession(page);
        double x = grip.x + 60;
        touch(screen, "touchStart", x, grip.y);
        touch(screen, "touchStart", x, grip.y, 250, 250);
        touch(screen, "touchMove", x - 50, grip.y, 300, 150);
        touch(screen, "touchEnd");
        assertThat(sling.awaitEvent("launched", 1).get("pull").toString()).isEqualTo("[-150.0,0.0]");
        assertThat(sling.grip().width).isEqualTo(grip.width);

        touch(screen, "touchStart", 250, 250, 290, 250);
        touch(screen, "touchMove", 230, 250, 310, 250);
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
        assertThat(sling.button("Fast-forward")).hasAttribute("aria-disabled", "false");
        assertThat(page.locator("#status")).containsText("Tap in flight");
        page.keyboard().press("Space");
        assertThat(page.locator("#status")).hasText("");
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
