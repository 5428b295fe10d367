package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;

/** A tic-tac-toe room in one tab, worked as a person would. */
record Table(Page page) {
    static Table invite(Page page, String home) {
        page.navigate(home);
        page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName("Play a friend"))
                .first()
                .click();
        assertThat(page.locator("#invitation-link")).hasValue(Pattern.compile("/r/"));
        return new Table(page);
    }

    static Table join(Page page, String link, String name) {
        page.navigate(link);
        return new Table(page).joinAs(name);
    }

    String link() {
        return page.locator("#invitation-link").inputValue();
    }

    Table joinAs(String name) {
        page.locator("#joining-name").fill(name);
        button("Join").click();
        assertThat(page.locator("#joining")).isHidden();
        return this;
    }

    /** Waits for the turn, and clicks. */
    void move(int cell) {
        assertThat(status()).containsText("Your turn");
        click(cell);
    }

    /** On the canvas, where the cell's mirror lies. */
    void click(int cell) {
        assertThat(cells().nth(cell)).isVisible();
        var box = cells().nth(cell).boundingBox();
        page.mouse().click(box.x + box.width / 2, box.y + box.height / 2);
    }

    void expectBoard(String board) {
        for (int cell = 0; cell < board.length(); cell++) {
            String mark = board.charAt(cell) == '.' ? "empty" : board.substring(cell, cell + 1);
            assertThat(cells().nth(cell)).hasAttribute("aria-label", Pattern.compile(": " + mark + "$"));
        }
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    /** Opens the room's menu, and presses one of its buttons or links. */
    void choose(String entry) {
        page.locator("#pause").click();
        page.locator("#menu")
                .getByText(entry, new Locator.GetByTextOptions().setExact(true))
                .click();
    }

    Locator status() {
        return page.locator("#status");
    }

    Locator ending() {
        return page.locator("#ending");
    }

    Locator score() {
        return page.locator(".series");
    }

    /** Plays the cells in turn, the first by x. */
    static void play(Table x, Table o, int... cells) {
        for (int turn = 0; turn < cells.length; turn++) {
            (turn % 2 == 0 ? x : o).move(cells[turn]);
        }
    }

    private Locator cells() {
        return page.locator(".mirror button");
    }
}
