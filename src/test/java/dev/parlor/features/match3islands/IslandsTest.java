package dev.parlor.features.match3islands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.games.match3.Weekly;
import dev.parlor.games.match3.model.Move;
import dev.parlor.platform.json.Json;
import dev.parlor.players.progress.ProgressStore;
import dev.parlor.support.Guest;
import dev.parlor.support.Match3Player;
import dev.parlor.support.Postgres;
import dev.parlor.support.Socket;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Each test begins a minute into a new week of a site whose midnight is not UTC's. */
class IslandsTest {
    private static final ZoneId ZONE = ZoneId.of("Asia/Kathmandu");
    private static TestSite site;

    private Guest guest;
    private LocalDate monday;

    @BeforeAll
    static void start() {
        site = new TestSite(null, "--parlor.limits.enabled=false", "--parlor.time-zone=" + ZONE);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @BeforeEach
    void beginAWeek() {
        monday = LocalDate.ofInstant(Instant.ofEpochMilli(site.now()), ZONE)
                .with(TemporalAdjusters.next(DayOfWeek.MONDAY));
        skipTo(monday, 60);
        guest = site.guest();
    }

    @Test
    void fiveTrialsOpenInTurnAndTheirStarsRebuildAndLeaveAKeepsake() {
        Socket socket = guest.connect();
        assertThat(Socket.verdict(socket.create("match3", "weekly", Map.of("trial", 2))))
                .isEqualTo("locked");
        assertThat(Socket.verdict(socket.create("match3", "weekly", Map.of("trial", 6))))
                .isEqualTo("bad-request");

        for (int trial = 1; trial <= 5; trial++) {
            assertThat(islands(guest).findValues("hasKeepsake")).noneMatch(JsonNode::asBoolean);
            win(socket, socket.create("match3", "weekly", Map.of("trial", trial)));
        }
        win(socket, socket.create("match3", "weekly", Map.of("trial", 1)));

        JsonNode map = islands(guest);
        assertThat(map.at("/festival/stars").toString()).isEqualTo("[3,3,3,3,3]");
        assertThat(map.at("/islands/0/stars").asInt()).isEqualTo(15);
        assertThat(map.at("/islands/0/pieces").asInt()).isEqualTo(4);
        int island = map.at("/festival/island").asInt();
        assertThat(map.get("islands").get(island - 1).get("hasKeepsake").asBoolean())
                .isTrue();
        assertThat(overview(guest).get("stars").asInt()).isZero();
        assertThat(overview(guest).at("/levels/1/unlocked").asBoolean()).isFalse();
    }

    @Test
    void theWeekTurnsAtTheSitesMidnightAndARunUnderWayKeepsItsOwn() {
        skipTo(monday.plusDays(7), -30);
        Socket socket = guest.connect();
        JsonNode begun = socket.create("match3", "weekly", Map.of("week", "2099-01-05"));
        JsonNode before = islands(guest).get("festival");
        assertThat(begun.at("/options/week").asString()).isEqualTo(monday.toString());
        assertThat(begun.toString()).doesNotContain("proof");
        assertThat(firstTrial(site.guest())).isEqualTo(begun.get("view"));
        assertThat(before.get("endsAt").asLong() - site.now()).isBetween(1L, 30_000L);

        skipTo(monday.plusDays(7), 1);
        win(socket, begun);

        JsonNode after = islands(guest);
        assertThat(after.at("/festival/island").asInt())
                .isEqualTo(before.get("island").asInt() % 4 + 1);
        assertThat(after.at("/festival/stars").toString()).isEqualTo("[0,0,0,0,0]");
        assertThat(after.get("festivalStars").asInt()).isEqualTo(3);
        assertThat(firstTrial(guest).get("gems")).isNotEqualTo(begun.at("/view/gems"));
    }

    @Test
    void aDayEarnsOneBoosterAndTheThirdAndSeventhOfAStreakEarnMore() {
        var totals = new ArrayList<Integer>();
        for (int day : List.of(0, 1, 2, 3, 4, 5, 6, 8)) {
            skipTo(monday.plusDays(day), 120);
            JsonNode daily = islands(guest).get("daily");
            JsonNode promised = daily.get("days").get(daily.get("streak").asInt() % 7);
            finishDaily(guest);
            totals.add(earned(guest));
            assertThat(islands(guest).at("/daily/gifts/0/booster")).isEqualTo(promised.at("/boosters/0"));
        }

        assertThat(totals).containsExactly(1, 2, 4, 5, 6, 7, 11, 12);
    }

    @Test
    void givingUpPractisingAndASecondGameEarnNothing() {
        Socket socket = guest.connect();
        socket.play(socket.open("match3", "daily"), "resign");
        finishDaily(guest);
        assertThat(earned(guest)).isZero();
        assertThat(islands(guest).at("/daily/open").toString())
                .contains("sliding")
                .doesNotContain("match3");

        Guest keen = site.guest();
        JsonNode puzzle = keen.connect().create("sliding", "daily", Map.of());
        Socket keens = keen.connect();
        keens.join(puzzle.get("room").asString());
        Solo.solve(site, keens, puzzle.get("room").asString(), puzzle.get("view"));
        assertThat(earned(keen)).isOne();
        finishDaily(keen);
        assertThat(earned(keen)).isOne();
    }

    @Test
    void aGiftCanBeSpentOnceInALevel() {
        for (int day = 0; overview(guest).at("/boosters/0/left").asInt() == 0; day++) {
            skipTo(monday.plusDays(day), 120);
            finishDaily(guest);
            islands(guest);
        }
        Socket socket = guest.connect();
        String room = new Match3Player(guest, socket).open(1).get("room").asString();
        Map<String, ?> hammer = Map.of("type", "hammer", "cell", 20);

        assertThat(Socket.verdict(socket.play(room, hammer))).isEqualTo("step");
        assertThat(Socket.verdict(socket.play(room, hammer))).isEqualTo("illegal-move");
    }

    @Test
    void giftsAreMergedWithoutDoublesExportedAndDeleted() {
        Guest account = site.guest();
        String credentials = "{\"name\":\"Gift Horse\",\"password\":\"a long enough one\",\"guestProgress\":\"bring\"}";
        account.send("POST", "/api/me/account", credentials);
        finishDaily(account);
        finishDaily(guest);
        skipTo(monday.plusDays(1), 60);
        finishDaily(guest);
        assertThat(List.of(earned(account), earned(guest))).containsExactly(1, 2);

        assertThat(guest.send("POST", "/api/sign-in", credentials).status()).isEqualTo(200);

        assertThat(earned(account)).isEqualTo(2);
        assertThat(account.get("/api/me/export.json").json().get("progress").findValuesAsString("counter"))
                .extracting(counter -> counter.replaceFirst("gift\\.[a-z-]+\\.", ""))
                .containsExactlyInAnyOrder("daily." + monday, "daily." + monday.plusDays(1));
        account.send("DELETE", "/api/me", "{\"password\":\"a long enough one\"}");
        assertThat(site.bean(ProgressStore.class).byGame(account.id())).isEmpty();
    }

    @Test
    @Tag("long")
    void twoServersAskedAtOnceAgreeOnTheTrialAndSoDoesARestart() throws Exception {
        String[] settings = Postgres.settings(
                        Postgres.shared().port, Postgres.shared().newDatabase())
                .toArray(String[]::new);
        try (var first = new TestSite(null, settings);
                var second = new TestSite(null, settings)) {
            Socket here = first.guest().connect();
            Socket there = second.guest().connect();
            Map<String, String> create = Map.of("type", "create", "game", "match3", "mode", "weekly");
            String asked = there.send(create);
            JsonNode view = here.ask(create).get("view");
            assertThat(view.get("gems")).hasSize(64);
            assertThat(there.answerTo(asked).get("view")).isEqualTo(view);

            first.close();
            first.start();
            assertThat(firstTrial(first.guest())).isEqualTo(view);
        }
    }

    private static void win(Socket socket, JsonNode opened) {
        Weekly.Options options = Json.MAPPER.treeToValue(opened.get("options"), Weekly.Options.class);
        String room = opened.get("room").asString();
        for (Move swap :
                site.bean(TrialDraws.class).find(options).orElseThrow().trial().proof()) {
            socket.play(room, Match3Player.swap(swap.from(), swap.to()));
        }
        assertThat(socket.watch(room).at("/result/won").asBoolean()).isTrue();
    }

    private static JsonNode firstTrial(Guest player) {
        return player.once(socket -> socket.create("match3", "weekly", Map.of()))
                .get("view");
    }

    private static void finishDaily(Guest player) {
        player.once(socket -> Solo.followHints(socket, socket.open("match3", "daily")));
    }

    private static int earned(Guest player) {
        // The map's route waits for the gifts.
        islands(player);
        return overview(player).get("boosters").findValues("earned").stream()
                .mapToInt(JsonNode::asInt)
                .sum();
    }

    private static JsonNode islands(Guest player) {
        return player.get("/api/me/match3/islands").json();
    }

    private static JsonNode overview(Guest player) {
        return player.get("/api/me/progress/match3").json();
    }

    private static void skipTo(LocalDate day, int seconds) {
        site.skip(Duration.between(
                Instant.ofEpochMilli(site.now()),
                day.atStartOfDay(ZONE).toInstant().plusSeconds(seconds)));
    }
}
