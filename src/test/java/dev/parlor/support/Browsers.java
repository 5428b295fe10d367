package dev.parlor.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.Cookie;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Real Chromium, for a field with {@code @RegisterExtension}. A script error, or a breach of the content security
 * policy, fails the test.
 */
public final class Browsers implements AfterEachCallback {
    /** Stands for loopback in this browser alone. A page there is no secure context, as on a home network. */
    public static final String PLAIN_HOST = "parlor.test";

    private static Browser browser;

    private final List<BrowserContext> contexts = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();

    /** A visitor with cookies of their own, at 1280x800. */
    public Page desktop() {
        return open(new Browser.NewContextOptions().setViewportSize(1280, 800).setLocale("en-GB"));
    }

    /** A visitor with cookies of their own, on the smallest touch screen that the site is made for. */
    public Page phone() {
        return open(new Browser.NewContextOptions()
                .setViewportSize(360, 640)
                .setHasTouch(true)
                .setIsMobile(true)
                .setLocale("en-GB"));
    }

    public Page phone(int width, int height) {
        Page page = phone();
        page.setViewportSize(width, height);
        return page;
    }

    public Page open(Browser.NewContextOptions options) {
        // A worker would take requests past the tests that hold or change them.
        options.setServiceWorkers(Objects.requireNonNullElse(options.serviceWorkers, ServiceWorkerPolicy.BLOCK));
        BrowserContext context = browser().newContext(options);
        contexts.add(context);
        context.setDefaultTimeout((double) Site.PATIENCE.toMillis());
        context.onWebError(error -> errors.add(error.error()));
        context.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                errors.add(message.text());
            }
        });
        return context.newPage();
    }

    /** Opens a path of the guest's site with their cookie. */
    public static Page visit(Page page, Guest as, String path) {
        // A cookie that the site has set would outrank this one.
        var ofSite = new BrowserContext.ClearCookiesOptions().setName(Pattern.compile("parlor_token.+"));
        page.context().clearCookies(ofSite);
        page.context()
                .addCookies(List.of(
                        new Cookie("parlor_token", as.token()).setUrl(as.site().url(""))));
        page.navigate(as.site().url(path));
        return page;
    }

    /** What axe finds on the page once its entrances have played, also those that begin while it looks. */
    public static List<String> accessibilityViolations(Page page) {
        var skipper = page.evaluateHandle("""
                () => {
                  const skip = () => document.getAnimations()
                      .filter(a => a.effect.getTiming().iterations === 1).forEach(a => a.finish());
                  const observer = new MutationObserver(skip);
                  observer.observe(document, { subtree: true, childList: true, attributes: true });
                  skip();
                  return observer;
                }""");
        // For this rule axe copies imported style sheets inline, which the policy forbids. No page has an audio
        // element.
        var found =
                new AxeBuilder(page).disableRules(List.of("no-autoplay-audio")).analyze();
        skipper.evaluate("observer => observer.disconnect()");
        return found.getViolations().stream()
                .map(rule -> rule.getId() + ": " + rule.getNodes().get(0).getHtml() + " "
                        + rule.getNodes().get(0).getFailureSummary())
                .toList();
    }

    /** With reduced motion, which shortens or skips every animation. */
    public static Page still(Page page) {
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        return page;
    }

    @Override
    public void afterEach(ExtensionContext test) {
        contexts.forEach(BrowserContext::close);
        contexts.clear();
        assertThat(errors).as("errors in the browser").isEmpty();
    }

    private static Browser browser() {
        if (browser == null) {
            Path chromium = Optional.ofNullable(System.getenv("PARLOR_BROWSER"))
                    .map(Path::of)
                    .or(() -> Programs.find(List.of("chromium", "chromium-browser", "google-chrome")))
                    .orElseGet(() -> Programs.missing("Chromium or Chrome on the PATH, or its path in PARLOR_BROWSER"));
            var playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(chromium)
                            // With no graphics card, plain software drawing takes far less processor time than an
                            // emulated one.
                            .setArgs(List.of(
                                    "--disable-gpu", "--host-resolver-rules=MAP " + PLAIN_HOST + " 127.0.0.1")));
            PlaywrightAssertions.setDefaultAssertionTimeout((double) Site.PATIENCE.toMillis());
        }
        return browser;
    }
}
