package dev.parlor.app.cleanup;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.platform.cleanup.Cleaner;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.UnusedGuests;
import dev.parlor.players.notices.Notices;
import dev.parlor.rooms.journal.OldRooms;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

class CleanUpTest {
    private static final Duration KEPT_FOR = Duration.ofDays(7);
    private static final Duration DAY = Duration.ofDays(1);
    private static TestSite site;
    private static JdbcTemplate jdbc;

    @BeforeAll
    static void start() {
        site = new TestSite(
                null,
                "--parlor.limits.enabled=false",
                "--parlor.keep-unranked-replays=7",
                "--parlor.admin-password=sesame");
        jdbc = site.bean(JdbcTemplate.class);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void anUnrankedReplayGoesButTheProfileStaysAndLinksToNothingGone() {
        Guest player = site.guest();
        String local;
        try (Socket socket = player.connect()) {
            local = socket.open("tictactoe", "local");
            IntStream.of(Match.xWins()).forEach(cell -> socket.play(local, Match.place(cell)));
        }
        String rated;
        try (var match = Match.between(player, site.guest())) {
            match.play(Match.xWins());
            rated = match.room();
        }
        String profile = player.get("/api/players/" + player.id()).body();
        String ratedSteps = site.get("/api/rooms/" + rated + "/steps").body();

        cleanUpAfter(KEPT_FOR.minusHours(1));
        assertThat(site.get("/api/rooms/" + local + "/steps").json().get("steps"))
                .hasSize(6);
        cleanUpAfter(Duration.ofHours(1));

        assertThat(count("step WHERE room_id = ?", local)).isZero();
        assertThat(Stream.of("/r/" + local, "/api/rooms/" + local + "/steps", "/api/rooms/" + local + "?version=2"))
                .allMatch(path -> site.get(path).status() == 404);
        assertThat(site.get("/api/rooms/" + rated + "/steps").body()).isEqualTo(ratedSteps);
        assertThat(player.get("/api/players/" + player.id()).body()).isEqualTo(profile);
        assertThat(site.get("/players/" + player.id()).body())
                .contains("/r/" + rated)
                .doesNotContain(local, "href=\"\"");
        assertThat(site.get("/api/players/" + player.id() + "/games")
                        .json()
                        .get("games")
                        .valueStream()
                        .map(game -> game.get("replayable").asBoolean()))
                .containsExactly(true, false);
    }

    @Test
    void anAbandonedRoomLeavesNothingAndTheGameBeforeItNoLongerLeadsThere() {
        String rematch;
        String rated;
        try (var match = Match.on(site)) {
            rated = match.room();
            match.play(Match.xWins());
            match.x().play(rated, "rematch");
            rematch = Socket.eventIn(match.o().play(rated, "rematch"), "rematched")
                    .get("room")
                    .asString();
        }
        site.skip(DAY.plusMinutes(1));
        await().until(() -> count("room WHERE id = ? AND finished_at IS NOT NULL", rematch) == 1);
        assertThat(site.get("/api/rooms/" + rated).json().get("next").asString())
                .isEqualTo(rematch);

        cleanUpAfter(KEPT_FOR);

        assertThat(count("room WHERE id = ?", rematch)
                        + count("seat WHERE room_id = ?", rematch)
                        + count("step WHERE room_id = ?", rematch))
                .isZero();
        JsonNode before = site.get("/api/rooms/" + rated).json();
        assertThat(before.has("next")).isFalse();
        assertThat(before.get("nextGone").asBoolean()).isTrue();
    }

    @Test
    void anUnfinishedRoomADailyAttemptAndAFailedAttemptStay() {
        Guest player = site.guest();
        var rooms = new ArrayList<String>();
        try (Socket socket = player.connect()) {
            rooms.add(socket.open("tictactoe", "local"));
            for (String mode : List.of("daily", "ranked")) {
                String room = socket.open("sliding", mode);
                IntStream.range(0, 16)
                        .filter(cell -> verdict(socket.play(room, Map.of("type", "slide", "cell", cell)))
                                .equals("step"))
                        .findFirst()
                        .orElseThrow();
                socket.play(room, "restart");
                socket.play(room, "resign");
                rooms.add(room);
            }
        }

        cleanUpAfter(KEPT_FOR.plus(DAY));

        assertThat(count("daily_attempt WHERE room_id = ?", rooms.get(1))).isOne();
        assertThat(count("average_attempt WHERE room_id = ?", rooms.get(2))).isPositive();
        assertThat(rooms)
                .allMatch(room -> !player.get("/api/rooms/" + room + "/steps")
                        .json()
                        .path("steps")
                        .isEmpty());
    }

    @Test
    void aLongRoomIsErasedOverSeveralCommitsEvenByTwoAtOnceAndItsFollowerIsToldSo() {
        try (Socket socket = site.guest().connect()) {
            String room = socket.open("tictactoe", "friend");
            socket.play(room, "resign");
            jdbc.batchUpdate(
                    "INSERT INTO step (room_id, version, happened_at, format, events) VALUES (?, ?, 0, 1, '[]')",
                    IntStream.rangeClosed(3, 2_200)
                            .mapToObj(version -> new Object[] {room, version})
                            .toList());
            OldRooms rooms = site.bean(OldRooms.class);
            long later = site.now() + KEPT_FOR.plus(DAY).toMillis();
            twiceAtOnce(() -> rooms.cleanSome(later));
            long due = later + OldRooms.BEFORE_ERASING.toMillis();

            rooms.cleanSome(due - 1);
            assertThat(count("step WHERE room_id = ?", room)).isEqualTo(2_200);
            assertThat(site.get("/api/rooms/" + room + "/steps").status()).isEqualTo(404);
            rooms.cleanSome(due);
            assertThat(count("step WHERE room_id = ?", room)).isBetween(1_700, 2_200);
            twiceAtOnce(() -> rooms.cleanSome(due));
            assertThat(count("step WHERE room_id = ?", room) + count("room WHERE id = ?", room))
                    .isZero();
        }
    }

    @Test
    void onlyAGuestWhoHasNothingAndStaysAwayGoes() {
        List<Guest> unused =
                Stream.generate(site::guest).limit(Cleaner.BATCH + 5).toList();
        Guest visitor = site.guest();
        Guest reported = site.guest();
        Guest reporter = site.guest();
        Guest account = site.guest();
        Guest connected = site.guest();
        Match match = Match.on(site);
        match.play(Match.xWins());
        match.close();
        unused.get(0).get("/api/me");
        site.bean(GroupCommit.class)
                .submit(() -> site.bean(Notices.class)
                        .send(unused.get(0).id(), "greeting", "nothing", Map.of(), Duration.ofDays(365)))
                .join();
        reporter.send(
                "POST",
                "/api/me/reports",
                Json.write(Map.of("kind", "player", "id", reported.id(), "reason", "other")));
        account.send("POST", "/api/me/account", "{\"name\":\"Sleeper\",\"password\":\"long enough\"}");

        try (Socket socket = connected.connect()) {
            socket.ask(Map.of("type", "ping"));
            cleanUpAfter(Duration.ZERO);
            site.skip(UnusedGuests.KEPT_FOR.minus(DAY));
            visitor.get("/api/me");
            cleanUpAfter(Duration.ZERO);
            assertThat(count("player WHERE id = ?", unused.get(0).id())).isOne();
            cleanUpAfter(DAY);
        }

        assertThat(unused)
                .allMatch(guest -> guest.get("/api/me").status() == 401
                        && site.get("/api/players/" + guest.id()).status() == 404);
        assertThat(count("notice WHERE player_id = ?", unused.get(0).id())).isZero();
        assertThat(List.of(visitor, reported, reporter, account, connected, match.xGuest()))
                .allMatch(guest -> guest.get("/api/me").status() == 200);
    }

    @Test
    void staleRowsGo() {
        Guest guest = site.guest();
        guest.send("POST", "/api/me/sign-in-link", "");
        site.send("POST", "/api/admin/sign-in", "{\"password\":\"sesame\"}");
        try (Socket first = guest.connect();
                Socket second = site.guest().connect()) {
            first.open("tictactoe", "quick");
            second.play(second.open("tictactoe", "quick"), "resign");
        }
        Supplier<List<Integer>> counts = () -> Stream.of("sign_in_link", "admin_token", "answered_create")
                .map(CleanUpTest::count)
                .toList();

        site.bean(CleanUp.class).run();
        assertThat(counts.get()).doesNotContain(0);
        cleanUpAfter(KEPT_FOR);
        assertThat(counts.get()).containsOnly(0);
    }

    private static void cleanUpAfter(Duration time) {
        site.skip(time.plusSeconds(1));
        site.bean(CleanUp.class).run();
        site.skip(OldRooms.BEFORE_ERASING);
        site.bean(CleanUp.class).run();
    }

    private static void twiceAtOnce(BooleanSupplier batch) {
        Runnable all = () -> await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(1))
                .until(() -> !batch.getAsBoolean());
        var other = CompletableFuture.runAsync(all);
        all.run();
        other.join();
    }

    private static int count(String from, Object... arguments) {
        return jdbc.queryForObject("SELECT COUNT(*) FROM " + from, Integer.class, arguments);
    }
}
