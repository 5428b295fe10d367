package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.accessibilityViolations;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.FilePayload;
import dev.parlor.support.Browsers;
import dev.parlor.support.TestSite;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("long")
class SlingshotDraftsIT {
    private static final String EDITOR = "/play/slingshot/editor";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @Test
    void noDraftIsLostToASecondTabANewLevelOrAnImport() {
        Page page = browsers.desktop();
        var sling = new Sling(page, site).visit(EDITOR);
        Locator name = page.getByLabel("Name of the level");
        name.fill("Fort");
        var second = new Sling(page.context().newPage(), site).visit(EDITOR);
        second.button("Wood: Post").press("Enter");
        assertThat(page.locator("#count")).hasText("1/250");
        second.page().close();
        Path exported =
                page.waitForDownload(() -> sling.button("Export").click()).path();

        sling.button("New level").click();
        sling.button("Keep it, and start a new one").click();
        assertThat(name).hasValue("");
        page.setInputFiles("[type=file]", exported);
        assertThat(page.locator("#notice")).hasText("Level imported as a new draft.");
        assertThat(page.locator("#count")).hasText("1/250");
        sling.button("New level").click();
        sling.button("Delete it, and start a new one").click();
        assertThat(name).hasValue("");
        page.setInputFiles("[type=file]", Path.of("src/test/resources/pasted/level-blocks-under-other-key.json"));
        assertThat(page.locator("#notice")).containsText("passed over: objects");
        page.setInputFiles("[type=file]", Path.of("frontend/src/games/sliding/preview.jpg"));
        assertThat(page.locator("#notice")).containsText("not a text file");

        sling.button("Drafts").click();
        assertThat(page.locator(".sg-draft strong")).hasText(new String[] {"Mine", "Fort"});
        assertThat(accessibilityViolations(page)).isEmpty();
        page.locator(".sg-draft").last().click();
        page.reload();
        assertThat(name).hasValue("Fort");
        page.evaluate("document.dispatchEvent(new KeyboardEvent('keydown', {key: 'я', code: 'KeyZ', ctrlKey: true}))");
        assertThat(page.locator("#count")).hasText("0/250");
    }

    @Test
    void aLevelThatCannotOpenSaysWhyAndLeadsBackToAnEditorThatFitsASidewaysPhone() {
        Page page = browsers.open(
                new Browser.NewContextOptions().setViewportSize(844, 390).setLocale("en-GB"));
        var sling = new Sling(page, site).visit("/play/slingshot/campaign?level=99");
        assertThat(page.locator("#failure-text")).containsText("levels 1 to 24");
        sling.visit(EDITOR);
        for (String part : new String[] {"#palette", "#bench", "#test-play"}) {
            assertThat(page.locator(part)).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
        }

        upload(
                page,
                "{blocks: [{type: 'rock', shape: 'ramp-down', x: 900, y: 480, w: 200, h: 200}], pigs: [{x: 940, y: 480}]}");
        sling.button("Test play").click();
        assertThat(page.locator("#failure-text")).containsText("Every pig rolls off the stage");
        page.getByText("Back to the editor").click();

        assertThat(page.locator("#count")).hasText("2/250");
    }

    @Test
    void anAuthorCorrectsTheNameAndTakesTheLevelOffTheList() {
        Page page = browsers.desktop();
        var sling = new Sling(page, site).visit(EDITOR);
        upload(page, "{name: 'Tpyo', pigs: [{x: 500, y: 560}]}");
        sling.button("Test play").click();
        sling.shoot(-148, -8);
        page.keyboard().press("f");
        assertThat(page.locator("#ending")).containsText("Level cleared!");
        for (String name : new String[] {"Tpyo", "Typo"}) {
            sling.visit(EDITOR).button("Publish").click();
            submitName(page, name);
        }

        sling.button("Rename").click();
        submitName(page, "Third time lucky");
        sling.button("Take off the list").click();
        assertThat(page.locator("#unlisted")).isVisible();
        assertThat(accessibilityViolations(page)).isEmpty();

        assertThat(site.get("/api/slingshot/levels").body()).doesNotContain("Third time lucky");
        sling.visit("/play/slingshot/levels?sort=mine");
        assertThat(page.locator(".sg-card h2")).hasText("Third time luckyOff the list");
    }

    private static void submitName(Page page, String name) {
        page.locator("#level-name").fill(name);
        page.keyboard().press("Enter");
        assertThat(page.locator("#level h1")).hasText(name);
    }

    private static void upload(Page page, String file) {
        assertThat(page.locator("#count")).hasText("0/250");
        page.setInputFiles("[type=file]", new FilePayload("level.json", "application/json", file.getBytes(UTF_8)));
        assertThat(page.locator("#notice")).containsText("imported");
    }
}
