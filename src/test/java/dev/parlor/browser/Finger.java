package dev.parlor.browser;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.Locale;

/** Taps with times of its own, so that how soon one follows another does not depend on the machine. */
final class Finger {
    private final CDPSession browser;
    private long atMs = System.currentTimeMillis();
    private double x;
    private double y;

    Finger(Page page) {
        browser = page.context().newCDPSession(page);
    }

    void tap(Locator target) {
        // Waits until it is there and at rest.
        target.click(new Locator.ClickOptions().setTrial(true));
        var box = target.boundingBox();
        x = box.x + box.width / 2;
        y = box.y + box.height / 2;
        tapAgainAfter(1000);
    }

    void tapAgainAfter(int ms) {
        atMs += ms;
        touch("touchStart", "{\"x\":%s,\"y\":%s}".formatted(x, y));
        touch("touchEnd", "");
    }

    private void touch(String type, String points) {
        String event = String.format(
                Locale.ROOT, "{\"type\":\"%s\",\"touchPoints\":[%s],\"timestamp\":%.3f}", type, points, atMs / 1000.0);
        browser.send("Input.dispatchTouchEvent", JsonParser.parseString(event).getAsJsonObject());
    }
}
