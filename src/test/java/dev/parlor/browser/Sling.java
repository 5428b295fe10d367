package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import dev.parlor.support.Browsers;
import dev.parlor.support.Site;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.awaitility.Awaitility;
import tools.jackson.databind.JsonNode;

/** A slingshot page, as a player works it. With reduced motion, the camera stands still. */
record Sling(Page page, Site site) {
    /** The width of the fire button over the sling, in pixels of the pull. */
    private static final double GRIP = 60;

    Sling {
        Browsers.still(page);
    }

    Sling visit(String path) {
        page.navigate(site.url(path));
        return this;
    }

    Sling practise(String level) {
        return visit("/play/slingshot/practice#level=" + URLEncoder.encode(level, StandardCharsets.UTF_8));
    }

    /** Once the canvas has the window's size, and a bird can be pulled. */
    BoundingBox grip() {
        assertThat(page.locator(".sg-grip")).isVisible();
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
        return page.locator(".sg-grip").boundingBox();
    }

    /** Presses so many pixels of the pull to the right of the bird, and pulls without letting go. */
    void hold(double beside, double pullX, double pullY) {
        BoundingBox grip = grip();
        double scale = grip.width / GRIP;
        double x = grip.x + grip.width / 2 + beside * scale;
        double y = grip.y + grip.height / 2;
        page.mouse().move(x, y);
        page.mouse().down();
        page.mouse().move(x + pullX * scale, y + pullY * scale);
    }

    void shoot(double pullX, double pullY) {
        hold(0, pullX, pullY);
        page.mouse().up();
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    String room() {
        return (String) page.evaluate("location.pathname.slice('/r/'.length)");
    }

    /** Waits until the page's room has so many events of a type, and returns the last of them. */
    JsonNode awaitEvent(String type, int count) {
        return Awaitility.await()
                .pollInSameThread()
                .atMost(Site.PATIENCE)
                .until(() -> events(type), found -> found.size() >= count)
                .get(count - 1);
    }

    List<JsonNode> events(String type) {
        return site.get("/api/rooms/" + room() + "/steps")
                .json()
                .path("steps")
                .valueStream()
                .flatMap(step -> step.get("events").valueStream())
                .filter(event -> event.get("type").asString().equals(type))
                .toList();
    }
}
