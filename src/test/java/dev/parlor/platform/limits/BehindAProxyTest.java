package dev.parlor.platform.limits;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.parlor.platform.json.Json;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Programs;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A site as a host runs it: limits on, a proxy in front, and metrics on a port of their own. */
@Tag("long")
class BehindAProxyTest {
    private static final String FOR = "X-Forwarded-For";
    private static final Duration RETRY = Duration.ofSeconds(2);
    private static final int RETRIES_IN_AN_HOUR = 1_800;
    private static final int METRICS_PORT = Programs.freePort();
    private static TestSite site;

    @BeforeAll
    static void start() {
        site = new TestSite(
                null,
                "--parlor.trusted-proxies=127.0.0.1",
                "--management.endpoints.web.exposure.include=health,prometheus",
                "--management.server.port=" + METRICS_PORT,
                "--management.server.address=127.0.0.1");
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void behindHttpsTheCookieIsSecureAndLinksAreHttps() {
        String[] https = {FOR, "203.0.113.1", "X-Forwarded-Proto", "https"};

        assertThat(site.get("/", https).header("Set-Cookie")).contains("; Secure");
        assertThat(site.get("/", https).header("Strict-Transport-Security")).doesNotContain("includeSubDomains");
        assertThat(site.get("/api/address", https).json().get("link").asString())
                .startsWith("https://");
        assertThat(site.get("/", FOR, "203.0.113.1").header("Set-Cookie")).doesNotContain("Secure");
    }

    @Test
    void eachNetworkHasItsOwnAllowance() {
        IntFunction<Integer> guessFromOneHome = device ->
                site.get("/join?code=AAAAA", FOR, "2001:db8:0:1::" + device).status();

        assertThat(IntStream.range(0, 1_000).mapToObj(guessFromOneHome).anyMatch(status -> status == 429))
                .isTrue();
        assertThat(site.get("/join?code=AAAAA", FOR, "2001:db8:0:2::1").status())
                .isNotEqualTo(429);
    }

    @Test
    void aClassOfFortyMeetsNoLimit() {
        var sockets = new ArrayList<Socket>();
        String[] school = {FOR, "203.0.113.40"};
        for (int pair = 0; pair < 20; pair++) {
            var pupils = Stream.generate(() -> new Guest(
                            site,
                            site.send("POST", "/api/players", "{}", school).json()))
                    .limit(2)
                    .toList();
            var tabs = pupils.stream().map(pupil -> connect(pupil, school[1])).toList();
            sockets.addAll(tabs);
            JsonNode invitation = tabs.get(0).create("tictactoe", "friend", Map.of());
            String room = invitation.get("room").asString();
            assertThat(site.get("/join?code=" + invitation.get("code").asString(), school)
                            .status())
                    .isEqualTo(302);
            tabs.get(1).join(room);
            new Match(pupils.get(0), pupils.get(1), tabs.get(0), tabs.get(1), room).play(Match.xWins());
            for (Guest pupil : pupils) {
                String[] own = {FOR, school[1], "Authorization", "Bearer " + pupil.token()};
                String report =
                        Json.write(Map.of("kind", "player", "id", pupils.get(0).id(), "reason", "other"));
                assertThat(List.of(
                                site.get("/", school),
                                site.send("PATCH", "/api/me", "{\"name\":\"Pupil\"}", own),
                                site.get("/api/rooms/" + room + "/steps", own),
                                site.get("/api/leaderboards/tictactoe?around=me", own),
                                site.send("POST", "/api/sliding/solve", "{\"board\":\"1 2 0 3\"}", own),
                                site.send("POST", "/api/me/reports", report, own)))
                        .extracting(Site.Answer::status)
                        .containsExactly(200, 200, 200, 200, 200, 201);
            }
        }
        assertThat(sockets).noneMatch(Socket::isClosed);
        sockets.forEach(Socket::close);
    }

    /** Too many password hashes for a test that goes through the routes. */
    @Test
    void aClassCanOpenAccountsMistypeAndSignIn() {
        Limits limits = site.bean(Limits.class);

        assertThat(IntStream.range(0, 3 * 40)).allMatch(attempt -> limits.allows(Rate.SIGN_INS, "203.0.113.41"));
    }

    @Test
    void aClassThatReloadsEveryTwoSecondsForAnHourStaysWithinItsAllowance() {
        assumeTheTestsClockCounts();
        Limits limits = site.bean(Limits.class);
        for (int retry = 0; retry < RETRIES_IN_AN_HOUR; retry++) {
            site.skip(RETRY);
            // A page, a request of its script, and the socket.
            assertThat(IntStream.range(0, 3 * 40)
                            .allMatch(request -> limits.allows(Rate.HTTP_REQUESTS, "203.0.113.42")))
                    .isTrue();
            // And one pupil whose browser keeps no cookie, and who has a wrong code.
            assertThat(Stream.of(Rate.NEW_GUESTS, Rate.CODE_GUESSES)
                            .allMatch(rate -> limits.allows(rate, "203.0.113.42")))
                    .isTrue();
        }
    }

    @Test
    void anHourOfReconnectingAndOfRetryingALevelMeetsNoLimit() {
        assumeTheTestsClockCounts();
        Guest reconnecting = site.guest();
        try (Socket retrying = site.guest().connect();
                Socket first = reconnecting.connect()) {
            String ownRoom = first.open("tictactoe", "local");
            String level = retrying.create("match3", "adventure", Map.of("level", 1))
                    .get("room")
                    .asString();
            for (int retry = 0; retry < RETRIES_IN_AN_HOUR; retry++) {
                site.skip(RETRY);
                try (Socket page = reconnecting.connect()) {
                    assertThat(verdict(page.join(ownRoom))).isEqualTo("snapshot");
                }
                JsonNode restarted = retrying.play(level, "restart");
                assertThat(verdict(restarted))
                        .as("retry %d: %s", retry, restarted)
                        .isEqualTo("step");
                retrying.ask(Map.of("type", "leave", "room", level));
                level = Socket.eventIn(restarted, "rematched").get("room").asString();
                assertThat(verdict(retrying.join(level))).isEqualTo("snapshot");
            }
        }
    }

    @Test
    void aStreamOfNewRoomsIsRefusedAndLeavesTheLastOnePlayable() {
        assumeTheTestsClockCounts();
        Guest guest = site.guest();
        try (Socket socket = guest.connect()) {
            String room = socket.open("tictactoe", "local");
            JsonNode answer = socket.play(room, "restart");
            for (int rooms = 0; rooms < 2_000 && verdict(answer).equals("step"); rooms++) {
                room = Socket.eventIn(answer, "rematched").get("room").asString();
                // Enough for one more message on the socket, and far too little for a room.
                site.skip(Duration.ofMillis(20));
                answer = socket.play(room, "restart");
            }

            assertThat(answer.path("message").asString("")).isEqualTo(Rate.NEW_ROOMS.explanation());
            site.skip(RETRY);
            assertThat(verdict(socket.play(room, Match.place(4)))).isEqualTo("step");
            assertThat(verdict(socket.play(room, "restart"))).isEqualTo("step");
        }
    }

    @Test
    void anAddressHasSoManySockets() {
        var sockets = new ArrayList<Socket>();
        while (sockets.size() < Count.SOCKETS_OF_ADDRESS.most()) {
            Guest guest = site.guest();
            Stream.generate(() -> connect(guest, "203.0.113.99")).limit(25).forEach(sockets::add);
        }
        assertThat(sockets)
                .allMatch(socket -> verdict(socket.ask(Map.of("type", "ping"))).equals("pong"));
        Guest late = site.guest();

        assertThat(connect(late, "203.0.113.99").closeCode()).isEqualTo(1008);
        try (Socket elsewhere = connect(late, "203.0.113.100")) {
            assertThat(verdict(elsewhere.ask(Map.of("type", "ping")))).isEqualTo("pong");
        }
        sockets.forEach(Socket::close);
        await().until(() -> metric("parlor_sockets") == 0);
        try (Socket again = connect(late, "203.0.113.99")) {
            assertThat(verdict(again.ask(Map.of("type", "ping")))).isEqualTo("pong");
        }
    }

    @Test
    void metricsCountWhatHappensAndAreNotOnThePublicPort() {
        double steps = metric("parlor_step_seconds_count");
        double commits = metric("parlor_commit_seconds_count");
        double illegal = metric("parlor_refusals_total{code=\"illegal-move\"}");

        try (var match = Match.on(site)) {
            match.play(4, 0);
            match.x().play(match.room(), Match.place(4));

            await().untilAsserted(() -> {
                assertThat(metric("parlor_step_seconds_count")).isEqualTo(steps + 2);
                assertThat(metric("parlor_refusals_total{code=\"illegal-move\"}"))
                        .isEqualTo(illegal + 1);
                assertThat(metric("parlor_sockets")).isEqualTo(2);
                assertThat(metric("parlor_queue_depth{queue=\"commit\"}")).isZero();
            });
            assertThat(metric("parlor_commit_seconds_count")).isGreaterThan(commits + 2);
            assertThat(metric("parlor_rooms")).isPositive();
        }
        assertThat(site.get("/actuator/prometheus").status()).isEqualTo(404);
        assertThat(TestSite.shared().get("/actuator/prometheus").status()).isEqualTo(404);
        assertThat(TestSite.shared().get("/actuator/health/liveness").status()).isEqualTo(200);
        assertThat(TestSite.shared().get("/actuator/health/readiness").status()).isEqualTo(200);
    }

    private static Socket connect(Guest guest, String address) {
        return new Socket(site, "Authorization", "Bearer " + guest.token(), FOR, address);
    }

    /** Redis keeps the allowances by its own clock. */
    private static void assumeTheTestsClockCounts() {
        assumeFalse("postgresql".equals(System.getProperty("parlor.tests.database")));
    }

    private static double metric(String name) {
        try (var text = URI.create("http://127.0.0.1:" + METRICS_PORT + "/actuator/prometheus")
                .toURL()
                .openStream()) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(name + " "))
                    .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                    .findAny()
                    .orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
