package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.WaitForSelectorState;
import dev.parlor.support.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.assertj.core.api.Assertions;
import tools.jackson.databind.JsonNode;

/** A match-3 room in one tab, worked as a person would, beside a socket that asks the server how it really stands. */
record GemBoard(Page page, Socket witness) {
    private static final List<String> GEMS = List.of(
            "red heart",
            "blue circle",
            "green square",
            "yellow diamond",
            "purple triangle",
            "orange hexagon",
            "white drop");

    GemBoard visit(String address) {
        page.navigate(address);
        awaitRest();
        return this;
    }

    void awaitRest() {
        page.waitForSelector(
                ".mirror[aria-busy=false]", new Page.WaitForSelectorOptions().setState(WaitForSelectorState.ATTACHED));
    }

    String room() {
        return page.url().substring(page.url().lastIndexOf('/') + 1);
    }

    JsonNode view() {
        return witness.watch(room()).get("view");
    }

    void drag(int from, int to) {
        moveTo(from);
        page.mouse().down();
        moveTo(to);
        page.mouse().up();
    }

    void drag(JsonNode move) {
        drag(move.get("from").asInt(), move.get("to").asInt());
    }

    void click(int cell) {
        moveTo(cell);
        page.mouse().down();
        page.mouse().up();
    }

    void swapByKeys(int from, int to) {
        cell(from).focus();
        page.keyboard().press("Enter");
        String across = to > from ? "ArrowRight" : "ArrowLeft";
        String along = to > from ? "ArrowDown" : "ArrowUp";
        page.keyboard().press(Math.abs(to - from) == 1 ? across : along);
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator cell(int cell) {
        return page.locator(".mirror button").nth(cell);
    }

    /** What a screen reader is told of each cell. */
    Object labels() {
        return page.evaluate("[...document.querySelectorAll('.mirror button')].map(cell => cell.ariaLabel)");
    }

    /** For boards of gems and specials alone. Returns the server's view. */
    JsonNode expectServersBoard() {
        awaitRest();
        JsonNode view = view();
        Assertions.assertThat(labels()).isEqualTo(labelsOf(view));
        assertThat(page.locator("#m3-score"))
                .hasText(String.format(Locale.UK, "%,d", view.get("score").asInt()));
        return view;
    }

    private static List<String> labelsOf(JsonNode view) {
        int cols = view.get("cols").asInt();
        var labels = new ArrayList<String>();
        for (JsonNode gem : view.get("gems")) {
            int cell = labels.size();
            var words = new ArrayList<String>(gem.isNull() ? List.of() : List.of(GEMS.get(gem.asInt())));
            for (JsonNode special : view.get("specials")) {
                if (special.get("cell").asInt() == cell) {
                    words.add(special.get("special").asString().replace('-', ' '));
                }
            }
            labels.add("Row " + (cell / cols + 1) + ", column " + (cell % cols + 1) + ": " + String.join(", ", words));
        }
        return labels;
    }

    private void moveTo(int cell) {
        var box = cell(cell).boundingBox();
        page.mouse().move(box.x + box.width / 2, box.y + box.height / 2);
    }
}
