package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.parlor.games.sliding.Tiles;
import dev.parlor.platform.json.Json;
import dev.parlor.support.Site;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** A sliding puzzle in one tab, worked as a person would. */
record Puzzle(Site site, Page page) {
    private static final String READ_MIRROR = """
            () => [...document.querySelectorAll('.mirror button')]
                .map(cell => Number(cell.ariaLabel.split(': ')[1]) || 0).join(' ')""";

    static Puzzle open(Site site, Page page, String path) {
        page.navigate(site.url(path));
        assertThat(page.locator(".mirror")).isVisible();
        return new Puzzle(site, page);
    }

    static String written(Tiles tiles) {
        return tiles.numbers().stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    /** Reads until the value is as wanted. Playwright's own wait looks again only when the browser has news. */
    static <T> T await(Supplier<T> read, Predicate<T> wanted) {
        long deadline = System.nanoTime() + Site.PATIENCE.toNanos();
        for (T value = read.get(); ; value = read.get()) {
            if (wanted.test(value)) {
                return value;
            } else if (System.nanoTime() > deadline) {
                throw new AssertionError("the page stayed at " + value);
            }
        }
    }

    String room() {
        return page.url().substring(page.url().lastIndexOf('/') + 1);
    }

    /** The room's snapshot on the server. */
    JsonNode stored() {
        return site.get("/api/rooms/" + room()).json();
    }

    Tiles storedTiles() {
        JsonNode view = stored().get("view");
        return Tiles.of(view.get("rows").asInt(), view.get("cols").asInt(), numbers(view.get("tiles")));
    }

    List<Integer> solution() {
        String view = Json.write(stored().get("view"));
        return numbers(site.send("POST", "/api/sliding/solve", view).json().get("cells"));
    }

    String shown() {
        return (String) page.evaluate(READ_MIRROR);
    }

    void awaitShown(String tiles) {
        await(this::shown, tiles::equals);
    }

    /** From now on, notes each position that the page shows. */
    void startFilming() {
        page.evaluate("""
                () => {
                  const read = %s;
                  window.film = [read()];
                  new MutationObserver(() => film.at(-1) === read() || film.push(read()))
                      .observe(document.querySelector('.mirror'), { attributes: true, subtree: true });
                }""".formatted(READ_MIRROR));
    }

    Object film() {
        return page.evaluate("film");
    }

    void click(int cell) {
        pointAt(cell);
        page.mouse().down();
        page.mouse().up();
    }

    void drag(int from, int to) {
        pointAt(from);
        page.mouse().down();
        double[] end = centreOf(to);
        page.mouse().move(end[0], end[1], new Mouse.MoveOptions().setSteps(3));
        page.mouse().up();
    }

    void pointAt(int cell) {
        double[] centre = centreOf(cell);
        page.mouse().move(centre[0], centre[1]);
    }

    void tap(int cell) {
        double[] centre = centreOf(cell);
        page.touchscreen().tap(centre[0], centre[1]);
    }

    void press(String key) {
        page.keyboard().press(key);
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator ending() {
        return page.locator("#ending");
    }

    double[] centreOf(int cell) {
        var box = page.locator(".mirror button").nth(cell).boundingBox();
        return new double[] {box.x + box.width / 2, box.y + box.height / 2};
    }

    private static List<Integer> numbers(JsonNode list) {
        return list.valueStream().map(JsonNode::asInt).toList();
    }
}
