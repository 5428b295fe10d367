package dev.parlor.players.security;

import static dev.parlor.support.Socket.verdict;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.platform.json.Json;
import dev.parlor.platform.storage.Ids;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.net.InetAddress;
import java.net.http.WebSocketHandshakeException;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

class CredentialsTest {
    private static final String RENAME = "{\"name\":\"Changed\"}";

    private final TestSite site = TestSite.shared();
    private final Site.Answer page = site.get("/");
    private final String cookie = page.header("Set-Cookie").split(";", 2)[0];
    private final JsonNode boot =
            Json.MAPPER.readTree(page.body().replaceFirst("(?s).*<script id=\"boot\"[^>]*>(.*?)</script>.*", "$1"));

    @Test
    void aPageMakesAGuestOnceAndKeepsOnlyTheTokensHash() {
        assertThat(page.response().headers().allValues("Set-Cookie"))
                .singleElement()
                .asString()
                .contains("HttpOnly", "SameSite=Lax", "Max-Age=34560000")
                .doesNotContain("Secure");
        assertThat(site.get("/leaderboards", "Cookie", cookie).header("Set-Cookie"))
                .startsWith(cookie);
        assertThat(site.get("/api/me", "Cookie", cookie).json()).isEqualTo(boot.get("me"));

        String token = cookie.substring(cookie.indexOf('=') + 1);
        assertThat(page.body()).doesNotContain(token);
        assertThat(site.bean(JdbcTemplate.class)
                        .queryForList("SELECT * FROM token")
                        .toString())
                .contains(boot.at("/me/id").asString())
                .doesNotContain(token);
    }

    @Test
    void aCookieOfAnotherSiteGetsANewGuest() {
        var again = site.get("/", "Cookie", "parlor_token=unknown");

        assertThat(again.status()).isEqualTo(200);
        assertThat(again.header("Set-Cookie")).matches("parlor_token_\\w{8}=\\w{43};.*");
    }

    @Test
    void theReleasedCookieIsHonouredButNeverWritten() {
        var guest = site.guest();

        var page = site.get("/", "Cookie", "parlor_token=" + guest.token());

        assertThat(page.body()).contains(guest.id());
        assertThat(page.response().headers().allValues("Set-Cookie"))
                .singleElement()
                .asString()
                .matches("parlor_token_\\w{8}=" + guest.token() + ";.*");
    }

    @Test
    void twoSitesOnOneHostKeepTheirGuestsApartThroughARestart() {
        try (var other = new TestSite(null)) {
            String theirs =
                    other.get("/", "Cookie", cookie).header("Set-Cookie").split(";", -1)[0];
            assertThat(theirs).doesNotStartWith(cookie.substring(0, cookie.indexOf('=') + 1));
            String both = cookie + "; " + theirs;
            other.restartWith();

            assertThat(site.get("/api/me", "Cookie", both).json()).isEqualTo(boot.get("me"));
            assertThat(other.get("/", "Cookie", both).header("Set-Cookie")).startsWith(theirs);
        }
    }

    @Test
    void theApiMakesAPlayerWithNoCookieWhoeverAsks() {
        var made = site.send("POST", "/api/players", "{\"name\":\" Ada \"}", "Cookie", cookie);

        assertThat(made.status()).isEqualTo(201);
        assertThat(made.header("Set-Cookie")).isNull();
        assertThat(made.json().get("name").asString()).isEqualTo("Ada");
    }

    @Test
    void aBearerTokenWinsOverACookieAndABadOneIsTurnedAway() {
        var guest = site.guest();

        assertThat(site.get("/api/me", "Cookie", cookie, "Authorization", "bearer " + guest.token())
                        .body())
                .contains(guest.id());
        assertThat(site.get("/api/me", "Cookie", cookie, "Authorization", "Bearer " + Ids.secret())
                        .status())
                .isEqualTo(401);
        var publicId = site.get("/api/me", "Authorization", "Bearer " + guest.id());
        assertThat(publicId.status()).isEqualTo(401);
        assertThat(publicId.header("Content-Type")).isEqualTo("application/problem+json");
        assertThat(site.get("/api/me").status()).isEqualTo(401);
    }

    @Test
    void aSignOnProxysBearerIsPassedOverBesideAGoodCookieAndOnAFirstPage() {
        String foreign = "Bearer eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJhZGEifQ.c2lnbmVk";

        assertThat(site.get("/", "Authorization", foreign).header("Set-Cookie")).startsWith("parlor_token_");
        assertThat(site.get("/api/me", "Authorization", foreign, "Cookie", cookie)
                        .json())
                .isEqualTo(boot.get("me"));
        assertThat(site.get("/api/players?q=a", "Authorization", foreign, "Cookie", cookie)
                        .status())
                .isEqualTo(200);
        assertThat(site.get("/api/lobby", "Authorization", foreign, "Cookie", "parlor_token=unknown")
                        .status())
                .isEqualTo(401);
        assertThat(rename("Authorization", foreign, "Cookie", cookie)).isEqualTo(403);
        assertThat(rename(
                        "Authorization",
                        foreign,
                        "Cookie",
                        cookie,
                        "X-CSRF-Token",
                        boot.get("csrf").asString()))
                .isEqualTo(200);
        assertHandshakeFails(403, "Authorization", foreign, "Cookie", cookie, "Origin", "http://other.example");
        try (var socket = new Socket(site, "Authorization", foreign, "Cookie", cookie, "Origin", site.url(""))) {
            assertThat(verdict(socket.ask(Map.of("type", "ping")))).isEqualTo("pong");
        }
    }

    @Test
    void aNeighboursCookiesAreBorneUpToALimitThatIsThenNamed() {
        String many = IntStream.range(0, 800)
                .mapToObj(n -> "n" + n + "=" + "x".repeat(20))
                .collect(joining("; "));

        assertThat(site.get("/api/me", "Cookie", many + "; " + cookie).json()).isEqualTo(boot.get("me"));
        var refused = site.get("/", "Cookie", "n=" + "x".repeat(33_000));
        assertThat(refused.status()).isEqualTo(400);
        assertThat(refused.body()).contains("clear this domain's cookies");
    }

    @Test
    void aChangeByCookieNeedsThePagesTokenAndOrigin() {
        String csrf = boot.get("csrf").asString();
        String othersCsrf = new CredentialsTest().boot.get("csrf").asString();

        assertThat(rename("Cookie", cookie)).isEqualTo(403);
        assertThat(rename("Cookie", cookie, "X-CSRF-Token", othersCsrf)).isEqualTo(403);
        assertThat(rename("Cookie", cookie, "X-CSRF-Token", csrf, "Origin", "http://other.example"))
                .isEqualTo(403);
        assertThat(site.get("/api/me", "Cookie", cookie).body()).doesNotContain("Changed");

        assertThat(rename("Cookie", cookie, "X-CSRF-Token", csrf, "Origin", site.url("")))
                .isEqualTo(200);
        assertThat(site.guest().send("PATCH", "/api/me", RENAME).status()).isEqualTo(200);
    }

    @Test
    void aSocketByCookieMustComeFromThisSite() {
        assertHandshakeFails(401);
        assertHandshakeFails(401, "Authorization", "Bearer " + Ids.secret(), "Cookie", cookie);
        assertHandshakeFails(403, "Cookie", cookie, "Origin", "http://other.example");
        assertHandshakeFails(403, "Cookie", cookie, "Origin", "http://127.0.0.1:1");
        assertHandshakeFails(403, "Cookie", cookie, "Origin", "null");

        try (var own = new Socket(site, "Cookie", cookie, "Origin", site.url(""));
                var bot = new Socket(
                        site, "Authorization", "Bearer " + site.guest().token(), "Origin", "http://other.example")) {
            assertThat(verdict(own.ask(Map.of("type", "ping")))).isEqualTo("pong");
            assertThat(verdict(bot.ask(Map.of("type", "ping")))).isEqualTo("pong");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "games.example.org:443, https://games.example.org, 101",
        "games.example.org:80, http://games.example.org, 101",
        "games.example.org:443, https://games.example.org:8443, 403"
    })
    void aUsualPortInTheHostIsTheSameOrigin(String host, String origin, int status) throws IOException {
        // The JDK's client sets the Host header itself.
        try (var wire = new java.net.Socket(InetAddress.getLoopbackAddress(), site.port)) {
            String handshake = String.join(
                    "\r\n",
                    "GET /ws HTTP/1.1",
                    "Host: " + host,
                    "Origin: " + origin,
                    "Cookie: " + cookie,
                    "Upgrade: websocket",
                    "Connection: Upgrade",
                    "Sec-WebSocket-Version: 13",
                    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
                    "",
                    "");
            wire.getOutputStream().write(handshake.getBytes(UTF_8));

            assertThat(new String(wire.getInputStream().readNBytes(12), UTF_8)).isEqualTo("HTTP/1.1 " + status);
        }
    }

    @Test
    void pagesAllowOnlyTheirOwnScriptsAndStyles() {
        assertThat(page.header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe", "*");
    }

    private int rename(String... headers) {
        return site.send("PATCH", "/api/me", RENAME, headers).status();
    }

    private void assertHandshakeFails(int status, String... headers) {
        assertThatThrownBy(() -> new Socket(site, headers))
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refused ->
                                assertThat(refused.getResponse().statusCode()).isEqualTo(status));
    }
}
