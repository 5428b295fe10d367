package dev.parlor.platform.limits;

import static dev.parlor.support.Socket.verdict;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Programs;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** A site with its limits on, as shipped, and with a host's own address and time zone. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class LimitsTest {
    private static final ZoneId ZONE = ZoneId.of("Asia/Shanghai");
    private static TestSite site;

    @BeforeAll
    static void start() {
        site = new TestSite(null, "--parlor.time-zone=" + ZONE, "--parlor.public-url=https://games.example/");
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void onlyAPairsFirstTenGamesOfADayMoveTheirRatings() {
        var now = Instant.ofEpochMilli(site.now()).atZone(ZONE);
        site.skip(Duration.between(now, now.plusDays(1).withHour(23).withMinute(0)));
        var first = site.guest();
        var second = site.guest();
        for (int game = 0; game < 5; game++) {
            assertThat(resultsOf(first, second).has("unranked")).isFalse();
            assertThat(resultsOf(second, first).has("unranked")).isFalse();
        }

        var eleventh = resultsOf(first, second);

        assertThat(eleventh.get("unranked").asString()).isEqualTo("pair-limit");
        assertThat(eleventh.at("/seats/0/ratingAfter")).isEqualTo(eleventh.at("/seats/0/ratingBefore"));
        assertThat(eleventh.at("/seats/0/standing/wins").asInt()).isEqualTo(6);
        assertThat(resultsOf(first, site.guest()).has("unranked")).isFalse();
        site.skip(Duration.ofHours(1));
        assertThat(resultsOf(first, second).has("unranked")).isFalse();
    }

    @Test
    void aFifthReactionInARowIsRefused() {
        try (var match = Match.on(site)) {
            var react = Map.of("type", "react", "room", match.room(), "reaction", "oops");
            List<String> ids =
                    Stream.generate(() -> match.x().send(react)).limit(5).toList();

            assertThat(ids.stream().map(id -> verdict(match.x().answerTo(id))))
                    .containsExactly("reaction", "reaction", "reaction", "reaction", "rate-limited");
        }
    }

    @Test
    void aFloodIsRefusedRequestByRequest() {
        try (var socket = site.guest().connect()) {
            List<String> ids = Stream.generate(() -> socket.send(Map.of("type", "ping")))
                    .limit(3_000)
                    .toList();

            var verdicts = ids.stream().map(id -> verdict(socket.answerTo(id))).toList();

            assertThat(verdicts.subList(0, 200)).containsOnly("pong");
            assertThat(verdicts).containsOnly("pong", "rate-limited");
        }
    }

    @Test
    void aPlayerHasSoManyUnfinishedRoomsAndSockets() {
        var guest = site.guest();
        List<Socket> sockets = Stream.generate(guest::connect).limit(32).toList();
        sockets.forEach(socket -> socket.ask(Map.of("type", "ping")));
        for (int room = 0; room < 100; room++) {
            sockets.get(0).open("tictactoe", "local");
        }

        assertThat(sockets.get(0)
                        .create("tictactoe", "local", Map.of())
                        .get("message")
                        .asString())
                .isEqualTo("too many unfinished rooms of one player: the limit is 100");
        try (var inviter = site.guest().connect()) {
            assertThat(verdict(sockets.get(0).join(inviter.open("tictactoe", "friend"))))
                    .isEqualTo("rate-limited");
            inviter.open("gomoku", "quick");
            assertThat(verdict(sockets.get(0).create("gomoku", "quick", Map.of())))
                    .isEqualTo("rate-limited");
        }
        assertThat(guest.connect().closeCode()).isEqualTo(1008);
        sockets.forEach(Socket::close);
    }

    @ParameterizedTest
    @EnumSource(names = {"STORED_CHARACTERS", "PHYSICS_MS"})
    void aPlayerWhoHasOverdrawnABudgetCanOnlyLeaveUntilItHasRefilled(Rate budget) {
        var guest = site.guest();
        var shot = Map.of("type", "launch", "pull", List.of(30, 0));
        try (var socket = guest.connect()) {
            String room = socket.open("slingshot", "campaign");
            String other = socket.open("slingshot", "campaign");
            site.bean(Limits.class).spend(budget, guest.id(), budget.burst + 2L * budget.perPeriod);

            assertThat(socket.play(room, shot).get("message").asString()).isEqualTo(budget.explanation());
            assertThat(verdict(socket.create("slingshot", "campaign", Map.of())))
                    .isEqualTo("rate-limited");
            assertThat(verdict(socket.play(other, "resign"))).isEqualTo("step");
            site.skip(Duration.ofMinutes(3));
            assertThat(verdict(socket.play(room, shot))).isEqualTo("step");
        }
    }

    @Test
    void aRightPasswordGivesItsTryBackButAnExhaustedLimitRefusesAll() {
        site.guest().post("/api/me/account", "name", "Careful", "password", "correct horse");
        Function<String, Integer> signIn =
                password -> site.post("/api/sign-in", "name", "Careful", "password", password)
                        .status();

        assertThat(Stream.generate(() -> signIn.apply("correct horse")).limit(12))
                .containsOnly(200);
        assertThat(Stream.generate(() -> signIn.apply("wrong horse")).limit(10)).containsOnly(403);
        await().until(() -> signIn.apply("wrong horse") == 429);
        assertThat(signIn.apply("correct horse")).isEqualTo(429);
    }

    @Test
    void aLevelOfOverlappingPiecesIsRefusedUnlessItIsPublished() {
        String stones = Programs.resource("/overlapping-stones.json");
        var guest = site.guest();
        site.bean(JdbcTemplate.class)
                .update(
                        "INSERT INTO published_level (id, name, author_id, proof_room, design, published_at, plays) VALUES ('stones', 'Stones', ?, 'none', ?, 0, 0)",
                        guest.id(),
                        site.send("POST", "/api/slingshot/levels/check", stones).body());
        try (var socket = guest.connect()) {
            assertThat(socket.create("slingshot", "practice", Map.of("level", stones))
                            .at("/arguments/0")
                            .asString())
                    .isEqualTo("overlapping");
            assertThat(verdict(socket.create("slingshot", "community", Map.of("level", "stones"))))
                    .isEqualTo("snapshot");
        }
    }

    @Test
    void aMalformedQueryIs400OnEveryRoute() throws IOException {
        for (String path : List.of(
                "/api/address?origin=%",
                "/api/lobby?a=%zz", "/?b=%FF", "/leaderboards?%", "/actuator/health?c=%", "/assets/avatars/a.svg?%")) {
            try (var raw = new java.net.Socket(InetAddress.getLoopbackAddress(), site.port)) {
                raw.getOutputStream().write(("GET " + path + " HTTP/1.0\r\n\r\n").getBytes(UTF_8));
                assertThat(new String(raw.getInputStream().readAllBytes(), UTF_8))
                        .as(path)
                        .startsWith("HTTP/1.1 400")
                        .contains("the query must be");
            }
        }
    }

    @Test
    void anInvitationCarriesThePublicAddress() {
        try (var inviter = site.guest().connect()) {
            String room = inviter.open("tictactoe", "friend");

            var invitation = site.get("/api/rooms/" + room + "/invitation").json();

            assertThat(invitation.get("link").asString()).isEqualTo("https://games.example/r/" + room);
            assertThat(invitation.get("reach").asString()).isEqualTo("anyone");
        }
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aClassOfFortyGetsInButAStreamOfGuestsDoesNot() {
        List<Integer> statuses = Stream.generate(
                        () -> site.send("POST", "/api/players", "{}").status())
                .limit(600)
                .toList();

        assertThat(statuses.subList(0, 40)).containsOnly(201);
        assertThat(statuses).containsOnly(201, 429);
    }

    private static JsonNode resultsOf(Guest x, Guest o) {
        try (var match = Match.between(x, o)) {
            match.play(Match.xWins());
            return site.get("/api/rooms/" + match.room() + "/results").json();
        }
    }
}
