package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.accessibilityViolations;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import dev.parlor.platform.json.Json;
import dev.parlor.support.Browsers;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

@Tag("long")
class SlingshotEditorIT {
    private static final String NAME = "<b>猪圈</b> & co";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @Test
    void aLevelIsBuiltBeatenAndPublished() {
        Page page = browsers.desktop();
        var sling = new Sling(page, site).visit("/play/slingshot/practice");
        sling.button("Test play").click();
        assertThat(page.locator("#notice")).hasText("A level needs at least one pig.");

        sling.button("Wood: Post").click();
        drag(page, 803, 535, 803, 535);
        drag(page, 800, 540, 701, 538);
        page.keyboard().press("Control+d");
        page.keyboard().press("e");
        page.keyboard().press("Delete");
        sling.button("Undo").click();
        sling.button("Undo").click();
        sling.button("Pig").click();
        drag(page, 502, 556, 502, 556);
        page.getByLabel("Air resistance").fill("5");
        page.keyboard().press("Tab");
        page.reload();
        assertThat(page.getByLabel("Air resistance")).hasValue("5");
        assertThat(page.locator("#pieces option")).hasText(new String[] {
            "Nothing chosen", "Wood: Post (700, 540)", "Wood: Post (730, 540)", "Pig (500, 560)", "Sling (150, 480)"
        });
        sling.button("Publish").click();
        assertThat(page.locator("#notice")).containsText("first beat it");
        assertThat(accessibilityViolations(page)).isEmpty();

        sling.button("Test play").click();
        sling.shoot(-148, -8);
        assertThat(page.locator("#hud")).containsText("Air resistance 5%");
        page.keyboard().press("f");
        assertThat(page.locator("#ending")).containsText("Level cleared!");
        page.locator("#ending a").click();
        page.locator("#publish").click();
        page.locator("#level-name").fill(NAME);
        page.keyboard().press("Enter");

        assertThat(page.locator("#level h1")).hasText(NAME);
        assertThat(page.locator("#best")).containsText("Nobody is on the board yet");
        assertThat(page.locator("#link")).hasValue(page.url());
        assertThat(accessibilityViolations(page)).isEmpty();

        var friend = new Sling(browsers.phone(), site).visit("/play/slingshot/community");
        Locator card = friend.page().locator(".sg-card").filter(new Locator.FilterOptions().setHasText(NAME));
        assertThat(card.locator("canvas")).isVisible();
        assertThat(accessibilityViolations(friend.page())).isEmpty();
        card.locator(".primary").click();
        friend.shoot(-148, -8);
        friend.awaitEvent("finished", 1);
        page.reload();
        assertThat(page.locator("#best li")).hasCount(1);
        assertThat(page.locator("#byline")).containsText("1 player");
        assertThat(site.get("/play/slingshot/levels/none").status()).isEqualTo(404);
    }

    @Test
    void aFileIsImportedAsItWasSavedAndABadOneLeavesTheDraft() throws IOException {
        Page page = browsers.phone();
        var sling = new Sling(page, site).visit("/play/slingshot/editor");
        String typed = "{\r\n Name: '猪圈', // mine\r\n pigs: [{x: \"760\", y: 560},],\r\n}";
        assertThat(page.locator("#count")).hasText("0/250");

        upload(page, typed.getBytes(StandardCharsets.UTF_16));
        assertThat(page.getByLabel("Name of the level")).hasValue("猪圈");
        upload(page, typed.replace("560", "-5").getBytes(StandardCharsets.UTF_8));
        assertThat(page.locator("#notice")).containsText("pigs[0].y must be from 0 to 580, but is -5");

        var saved = page.waitForDownload(() -> sling.button("Export").click());
        JsonNode exported = Json.MAPPER.readTree(Files.readString(saved.path()));
        assertThat(exported)
                .isEqualTo(Json.MAPPER.readTree(
                        page.evaluate("localStorage['parlor.slingshot.draft']").toString()));
        assertThat(exported.at("/pigs/0/y").asInt()).isEqualTo(560);
        assertThat(saved.suggestedFilename()).endsWith(".json");
    }

    private static void upload(Page page, byte[] file) {
        page.setInputFiles("[type=file]", new FilePayload("level.json", "application/json", file));
    }

    /** In level pixels. The bench shows a level of the usual width from x = -90 to 990, and down to y = 640. */
    private static void drag(Page page, int fromX, int fromY, int toX, int toY) {
        BoundingBox bench = page.locator("#bench").boundingBox();
        double scale = Math.min(bench.width / 1080, bench.height / 640);
        double left = bench.x + bench.width / 2 - 450 * scale;
        double top = bench.y + bench.height - 640 * scale;
        page.mouse().move(left + fromX * scale, top + fromY * scale);
        page.mouse().down();
        page.mouse().move(left + toX * scale, top + toY * scale);
        page.mouse().up();
    }
}
