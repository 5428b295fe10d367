package dev.parlor.app.host;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.Cookie;
import dev.parlor.support.Admin;
import dev.parlor.support.Browsers;
import dev.parlor.support.Nginx;
import dev.parlor.support.Programs;
import dev.parlor.support.Site;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The recipes in the docs, with only their addresses and files changed. */
@Tag("long")
class ProxiesIT {
    private static final String RECIPES = "docs/hosting/proxies.md";
    private static final Path FOLDER = Programs.newFolder("proxies");
    private static final String CERTIFICATE = FOLDER + "/fullchain.pem";
    private static final String KEY = FOLDER + "/privkey.pem";

    private static TestSite site;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final int port = Programs.freePort();
    private final String origin = "https://" + Browsers.PLAIN_HOST + ":" + port;

    @BeforeAll
    static void start() {
        Path openssl = Programs.find(List.of("openssl")).orElseGet(() -> Programs.missing("openssl on the PATH"));
        Programs.run(List.of(
                openssl.toString(),
                "req",
                "-x509",
                "-newkey",
                "rsa:2048",
                "-nodes",
                "-subj",
                "/CN=parlor.test",
                "-addext",
                "subjectAltName=DNS:parlor.test",
                "-keyout",
                KEY,
                "-out",
                CERTIFICATE));
        site = new TestSite(null, "--parlor.trusted-proxies=127.0.0.1", "--parlor.admin-password=" + Admin.PASSWORD);
    }

    @AfterAll
    static void stop() {
        if (site != null) {
            site.close();
        }
    }

    @Test
    void twoPlayThroughNginx() {
        String recipe = Programs.documented(RECIPES, "nginx")
                .replace("listen 80;", "listen 127.0.0.1:" + Programs.freePort() + ";")
                .replace("listen 443", "listen 127.0.0.1:" + port)
                .replace("/etc/letsencrypt/live/games.example.org", FOLDER.toString())
                .replace("games.example.org", Browsers.PLAIN_HOST)
                .replace(":8080", ":" + site.port);
        Site nginx = new Nginx(site, site, shipped -> shipped.replace("http {", "http {\n" + recipe));
        try (nginx) {
            playAGame();
        }
    }

    @Test
    void twoPlayThroughCaddy() throws IOException {
        Path caddy = Programs.find(List.of("caddy")).orElseGet(() -> Programs.missing("Caddy on the PATH"));
        String recipe = Programs.documented(RECIPES, "caddyfile")
                .replace(":8080", ":" + site.port)
                .replace("games.example.org {", origin + " {\nbind 127.0.0.1\ntls " + CERTIFICATE + " " + KEY);
        Path file = Files.writeString(FOLDER.resolve("Caddyfile"), "{\nadmin off\nauto_https off\n}\n" + recipe);
        Process process = Programs.start(
                List.of(
                        "env",
                        "XDG_CONFIG_HOME=" + FOLDER,
                        "XDG_DATA_HOME=" + FOLDER,
                        caddy.toString(),
                        "run",
                        "--config",
                        file.toString()),
                FOLDER.resolve("caddy.log"),
                () -> Programs.listens(port));
        try {
            playAGame();
        } finally {
            process.destroy();
        }
    }

    @Test
    void theShippedNginxPassesOnWhatAProxyBeforeItReports() {
        try (var nginx = new Nginx(site, site)) {
            var signedIn = nginx.send(
                    "POST",
                    "/api/admin/sign-in",
                    Site.body("password", Admin.PASSWORD),
                    "X-Forwarded-For",
                    "203.0.113.7",
                    "X-Forwarded-Proto",
                    "https");

            assertThat(signedIn.header("Set-Cookie")).contains("Secure");
            assertThat(Admin.of(site).get("/admin?tab=log").body()).contains("203.0.113.7");
        }
    }

    @Test
    void aPageThatCameByHttpMovesToAnHttpsPublicAddressByItself() {
        try (var secure = new TestSite(null, "--parlor.public-url=https://" + Browsers.PLAIN_HOST)) {
            Page page = browsers.desktop();
            // Stands for a proxy that serves both schemes, and does not say which.
            page.route(
                    "**/*",
                    route -> route.fulfill(new Route.FulfillOptions()
                            .setResponse(route.fetch(new Route.FetchOptions()
                                    .setUrl(route.request().url().replaceFirst("https?://[^/]+", secure.url("")))))));
            page.routeWebSocket("**/ws", socket -> {});

            page.navigate("http://" + Browsers.PLAIN_HOST + "/leaderboards?a=1");

            assertThat(page).hasURL("https://" + Browsers.PLAIN_HOST + "/leaderboards?a=1");
            page.unrouteAll();
        }
    }

    private void playAGame() {
        Page inviter = visitor();
        Page friend = visitor();
        inviter.navigate(origin + "/play/tictactoe/friend");
        assertThat(inviter.locator("#invitation-link")).hasValue(Pattern.compile("^" + origin + "/r/"));
        friend.navigate(inviter.locator("#invitation-link").inputValue());
        friend.locator("#joining [type=submit]").click();
        List<Integer> cells = List.of(0, 3, 1, 4, 2);
        for (int move = 0; move < cells.size(); move++) {
            Page mover = move % 2 == 0 ? inviter : friend;
            assertThat(mover.locator("#status")).containsText("Your turn");
            mover.locator(".mirror button").nth(cells.get(move)).press("Enter");
            assertThat(mover.locator("#status")).not().containsText("Your turn");
        }

        assertThat(friend.locator("#ending-title")).hasText("You lose");
        assertThat(inviter.context().cookies())
                .filteredOn(cookie -> cookie.name.startsWith("parlor_token"))
                .singleElement()
                .matches(cookie -> cookie.secure);
    }

    /** With a sign-on proxy's bearer, and 12 KB of a neighbour's cookies. */
    private Page visitor() {
        Page page = browsers.open(new Browser.NewContextOptions()
                .setIgnoreHTTPSErrors(true)
                .setLocale("en-GB")
                .setExtraHTTPHeaders(Map.of("Authorization", "Bearer eyJhbGciOiJSUzI1NiJ9.e30.c2ln")));
        page.context()
                .addCookies(IntStream.range(0, 4)
                        .mapToObj(n -> new Cookie("neighbour" + n, "x".repeat(3000)).setUrl(origin))
                        .toList());
        return page;
    }
}
