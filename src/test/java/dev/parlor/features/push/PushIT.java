package dev.parlor.features.push;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import dev.parlor.platform.json.Json;
import dev.parlor.support.Browsers;
import dev.parlor.support.Guest;
import dev.parlor.support.Site;
import dev.parlor.support.TestSite;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import static org.awaitility.Awaitility.await;
import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;

/** The page's side. The browser's own subscribing is replaced, since it would call a real push service. */
@Tag("long")
class PushIT {
    private static final String STAND_IN = """
            Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
            Notification.requestPermission = async () => (localStorage.permission = 'granted');
            PushManager.prototype.getSubscription = async () => null;
            PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
              if (applicationServerKey.length !== 65) throw new TypeError('that is no key');
              return { toJSON: () => (%s) };
            };""";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @Test
    void theHomePageOffersItOnceThereIsATurnAndTheAccountPageTurnsItOff() throws Exception {
        try (var service = new StandInService();
                var site = new TestSite(null, "--parlor.public-url=https://parlor.test", "--parlor.push-services=" + service.origin())) {
            Guest ada = site.guest();
            Guest bo = site.guest();
            Page page = browsers.open(new Browser.NewContextOptions().setServiceWorkers(ServiceWorkerPolicy.ALLOW).setLocale("en-GB"));
            page.addInitScript(STAND_IN.formatted(Json.write(service.subscription("/device"))));
            ada.slowGameWith(bo, "1d");

            Browsers.visit(page, ada, "/").getByText("Turn notifications on").click();
            assertThat(page.locator("#push")).isHidden();
            bo.challenge(ada);
            await().atMost(Site.PATIENCE).until(() -> !service.received("/device").isEmpty());

            page.navigate(site.url("/account"));
            page.getByText("Turn notifications off").click();
            assertThat(page.getByText("Turn notifications on")).isVisible();
            Assertions.assertThat(site.bean(PushSubscriptions.class).idsOf(ada.id())).isEmpty();
        }
    }
}

