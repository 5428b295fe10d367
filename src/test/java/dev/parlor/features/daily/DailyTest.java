package dev.parlor.features.daily;

import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.platform.json.Json;
import dev.parlor.support.Guest;
import dev.parlor.support.Socket;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** Each test begins a minute into a new day of a site whose midnight is not UTC's. */
class DailyTest {
    private static final ZoneId ZONE = ZoneId.of("Asia/Kathmandu");
    private static TestSite site;

    private Guest guest;
    private Socket socket;
    private String day;

    @BeforeAll
    static void start() {
        site = new TestSite(null, "--parlor.limits.enabled=false", "--parlor.time-zone=" + ZONE);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @BeforeEach
    void beginADay() {
        skipToMidnightPlus(60);
        day = today().toString();
        guest = site.guest();
        socket = guest.connect();
    }

    @ParameterizedTest
    @ValueSource(strings = {"match3", "sliding", "slingshot"})
    void everyoneGetsOneDealAndOnlyTheFirstAttemptCounts(String game) {
        Socket other = site.guest().connect();
        String asked = other.send(Map.of("type", "create", "game", game, "mode", "daily"));
        JsonNode first = socket.create(game, "daily", Map.of("practice", true));
        String room = first.get("room").asString();
        assertThat(first.get("options").toString()).isEqualTo("{\"day\":\"" + day + "\",\"practice\":false}");
        assertThat(dealIn(other.answerTo(asked))).isEqualTo(dealIn(first));
        assertThat(guest.connect().open(game, "daily")).isEqualTo(room);

        JsonNode again = socket.join(
                eventIn(socket.play(room, "restart"), "rematched").get("room").asString());
        for (JsonNode later : List.of(again, socket.create(game, "daily", Map.of()))) {
            assertThat(later.at("/options/practice").asBoolean()).isTrue();
            assertThat(dealIn(later)).isEqualTo(dealIn(first));
        }
        assertThat(results(room).get("unranked").asString()).isEqualTo("daily-given-up");
        assertThat(challenge(game).at("/attempt/status").asString()).isEqualTo("given-up");
        assertThat(streak()).isEqualTo("0 0");

        skipToMidnightPlus(0);
        assertThat(dealIn(socket.create(game, "daily", Map.of()))).isNotEqualTo(dealIn(first));
    }

    @Test
    void theSameSwapsScoreTheSameForEveryoneAndPracticeReachesNoBoard() {
        JsonNode mine = Solo.followHints(socket, socket.open("match3", "daily"));
        JsonNode practice = Solo.followHints(socket, socket.open("match3", "daily"));
        assertThat(practice.get("view")).isEqualTo(mine.get("view"));
        assertThat(results(practice.get("room").asString()).get("unranked").asString())
                .isEqualTo("daily-practice");

        JsonNode board = site.get("/api/leaderboards/match3-daily." + day).json();
        assertThat(board.get("entries")).singleElement().satisfies(entry -> {
            assertThat(entry.get("room")).isEqualTo(mine.get("room"));
            assertThat(entry.get("value")).isEqualTo(mine.at("/result/score"));
        });
        assertThat(site.get("/api/leaderboards/match3-classic")
                        .json()
                        .get("total")
                        .asInt())
                .isZero();
        assertThat(challenge("match3").at("/attempt/rank").asInt()).isOne();
    }

    @Test
    void requestsAtOnceShareOneFirstAttemptAndAResendFindsItAfterItsEnd() {
        List<Socket> tabs =
                IntStream.range(0, 6).mapToObj(tab -> guest.connect()).toList();
        Map<String, String> create = Map.of("type", "create", "game", "sliding", "mode", "daily");
        List<String> ids = tabs.stream().map(tab -> tab.send(create)).toList();
        List<String> rooms = IntStream.range(0, 6)
                .mapToObj(
                        tab -> tabs.get(tab).answerTo(ids.get(tab)).get("room").asString())
                .toList();
        assertThat(rooms).containsOnly(rooms.get(0));

        socket.play(rooms.get(0), "resign");
        for (String id : ids) {
            JsonNode resent = socket.ask(Map.of("type", "create", "id", id, "game", "sliding", "mode", "daily"));
            assertThat(resent.get("room").asString()).isEqualTo(rooms.get(0));
        }
    }

    @Test
    void aRoomIsLockedOnEveryRouteUntilMidnight() {
        String ranked = solve(socket);
        String practice = socket.open("sliding", "daily");
        socket.play(practice, "resign");
        Guest stranger = site.guest();
        Socket prying = stranger.connect();
        List<String> routes = List.of("", "/steps", "?version=1", "/results", "/invitation");
        skipToMidnightPlus(-30);
        for (String room : List.of(ranked, practice)) {
            assertThat(List.of(prying.watch(room), prying.join(room), prying.play(room, "restart")))
                    .extracting(Socket::verdict)
                    .containsOnly("locked");
            for (String route : routes) {
                String path = "/api/rooms/" + room + route;
                for (var answer : List.of(site.get(path), stranger.get(path))) {
                    assertThat(answer.status() + " " + answer.json().get("code").asString())
                            .as(path)
                            .isEqualTo("403 locked");
                }
                assertThat(guest.get(path).status()).as(path).isEqualTo(200);
            }
            var page = site.get("/r/" + room, "Accept", "text/html");
            assertThat(page.status()).isEqualTo(403);
            assertThat(page.body()).contains("stays closed until the day ends");
        }

        skipToMidnightPlus(0);
        assertThat(verdict(prying.watch(ranked))).isEqualTo("snapshot");
        routes.forEach(route ->
                assertThat(site.get("/api/rooms/" + ranked + route).status()).isEqualTo(200));
        assertThat(site.get("/r/" + ranked, "Accept", "text/html").status()).isEqualTo(200);
    }

    @Test
    void aRunBegunBeforeMidnightCountsForTheDayItBegan() {
        skipToMidnightPlus(-30);
        JsonNode begun = socket.create("sliding", "daily", Map.of("rows", 4, "cols", 4));
        String room = begun.get("room").asString();
        skipToMidnightPlus(10);
        assertThat(socket.create("sliding", "daily", Map.of("day", day))
                        .get("room")
                        .asString())
                .isEqualTo(room);
        Solo.solve(site, socket, room, begun.get("view"));

        assertThat(results(room).get("board").asString()).isEqualTo("sliding-daily." + day);
        assertThat(challenge("sliding").has("attempt")).isFalse();
        assertThat(challenge("sliding").get("total").asInt()).isZero();
        assertThat(streak()).isEqualTo("1 1");
        JsonNode yesterday = guest.get("/api/daily/archive").json().at("/days/0");
        assertThat(yesterday.get("day").asString()).isEqualTo(day);
        assertThat(yesterday.findValue("attempt").get("room").asString()).isEqualTo(room);
    }

    @Test
    void aStreakGrowsByTheDayAndEndsOnceADayIsMissed() {
        solve(socket);
        skipToMidnightPlus(0);
        assertThat(streak()).isEqualTo("1 1");
        solve(socket);
        assertThat(streak()).isEqualTo("2 2");
        skipToMidnightPlus(0);
        skipToMidnightPlus(0);
        assertThat(streak()).isEqualTo("0 2");
        solve(socket);
        assertThat(streak()).isEqualTo("1 2");
    }

    @Test
    void pastDaysArePracticeAndComingOnesAreClosedThoughDrawn() {
        JsonNode then = socket.create("sliding", "daily", Map.of());
        for (int days = 0; days < 8; days++) {
            skipToMidnightPlus(0);
            socket.open("sliding", "daily");
        }
        JsonNode page = site.get("/api/daily/archive").json();
        assertThat(page.get("days")).hasSize(7);
        assertThat(site.get("/api/daily/archive?before=" + page.get("next").asString())
                        .json()
                        .at("/days/0/day")
                        .asString())
                .isEqualTo(day);
        JsonNode practice = site.guest().connect().create("sliding", "daily", Map.of("day", day));
        assertThat(practice.at("/options/practice").asBoolean()).isTrue();
        assertThat(dealIn(practice)).isEqualTo(dealIn(then));

        LocalDate tomorrow = today().plusDays(1);
        site.bean(Draws.class)
                .drawIfMissing(site.bean(Dailies.class).offered().get(0), tomorrow)
                .ifPresent(draw -> draw.join());
        for (String closed : List.of(tomorrow.toString(), "2001-01-01")) {
            assertThat(verdict(socket.create("match3", "daily", Map.of("day", closed))))
                    .isEqualTo("not-found");
            assertThat(site.get("/api/leaderboards/match3-daily." + closed).status())
                    .isEqualTo(404);
        }
        // Only the days are compared, since a slow draw may still add a game to one of them.
        assertThat(site.get("/api/daily/archive?before=9999-01-01").json().findValuesAsString("day"))
                .isEqualTo(page.findValuesAsString("day"))
                .startsWith(today().minusDays(1).toString());
    }

    @Test
    void badOptionsAreNamed() {
        assertThat(socket.create("match3", "daily", Map.of("day", "2026-02-30"))
                        .get("message")
                        .asString())
                .startsWith("options.day must be a day");
        assertThat(socket.create("sliding", "daily", Map.of("rows", 3))
                        .get("message")
                        .asString())
                .startsWith("options.rows must be 4");
        assertThat(site.get("/api/daily/archive?before=soon").status()).isEqualTo(400);
        assertThat(site.get("/api/leaderboards/sliding-daily.2026-13-01").status())
                .isEqualTo(404);
    }

    @Test
    void theStoredProofWinsTheSlingshotLevelAndIsNeverSent() {
        JsonNode snapshot = socket.create("slingshot", "daily", Map.of());
        String room = snapshot.get("room").asString();
        String deal = site.bean(JdbcTemplate.class)
                .queryForObject(
                        "SELECT deal FROM daily_draw WHERE on_day = ? AND game = 'slingshot'", String.class, day);
        assertThat(snapshot + guest.get("/api/rooms/" + room + "/steps").body()).doesNotContain("proof");
        for (JsonNode pull : Json.MAPPER.readTree(deal).get("proof")) {
            snapshot = Solo.shoot(site, socket, room, pull);
        }
        assertThat(snapshot.at("/result/won").asBoolean()).isTrue();
        assertThat(challenge("slingshot").at("/leaders/0/value")).isEqualTo(snapshot.at("/result/score"));
        assertThat(site.get("/api/leaderboards/slingshot").json().get("total").asInt())
                .isZero();
    }

    @Test
    void attemptsFollowAGuestIntoAnAccountButASecondTryNeverRanks() {
        Guest account = site.guest();
        account.send("POST", "/api/me/account", "{\"name\":\"Early Bird\",\"password\":\"a long enough one\"}");
        solve(socket);
        skipToMidnightPlus(0);
        Socket own = account.connect();
        own.play(own.open("sliding", "daily"), "resign");
        solve(socket);
        var signedIn = guest.send(
                "POST",
                "/api/sign-in",
                "{\"name\":\"Early Bird\",\"password\":\"a long enough one\",\"guestProgress\":\"bring\"}");
        assertThat(signedIn.status()).isEqualTo(200);

        guest = account;
        assertThat(site.get("/api/leaderboards/sliding-daily." + day)
                        .json()
                        .at("/entries/0/player/id")
                        .asString())
                .isEqualTo(account.id());
        assertThat(challenge("sliding").get("total").asInt()).isZero();
        assertThat(account.get("/api/me/export.json")
                        .json()
                        .get("dailyAttempts")
                        .findValuesAsString("status"))
                .containsExactly("completed", "given-up");

        account.send("DELETE", "/api/me", "{\"password\":\"a long enough one\"}");
        assertThat(site.bean(JdbcTemplate.class)
                        .queryForList("SELECT game FROM daily_attempt WHERE player_id = ?", account.id()))
                .isEmpty();
    }

    private static String solve(Socket player) {
        JsonNode opened = player.create("sliding", "daily", Map.of());
        Solo.solve(site, player, opened.get("room").asString(), opened.get("view"));
        return opened.get("room").asString();
    }

    private static JsonNode dealIn(JsonNode snapshot) {
        JsonNode view = snapshot.get("view");
        return view.has("tiles") ? view.get("tiles") : view.has("gems") ? view.get("gems") : view.get("level");
    }

    private JsonNode results(String room) {
        return guest.get("/api/rooms/" + room + "/results").json();
    }

    private JsonNode challenge(String game) {
        return guest.get("/api/daily")
                .json()
                .get("challenges")
                .valueStream()
                .filter(challenge -> challenge.get("game").asString().equals(game))
                .findFirst()
                .orElseThrow();
    }

    /** The current one and the best. */
    private String streak() {
        JsonNode streak = guest.get("/api/daily").json().get("streak");
        return streak.get("current") + " " + streak.get("best");
    }

    private static LocalDate today() {
        return LocalDate.ofInstant(Instant.ofEpochMilli(site.now()), ZONE);
    }

    private static void skipToMidnightPlus(int seconds) {
        Instant midnight = today().plusDays(1).atStartOfDay(ZONE).toInstant();
        site.skip(Duration.between(Instant.ofEpochMilli(site.now()), midnight.plusSeconds(seconds)));
    }
}
