package dev.parlor.faults;

import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.time.Deadlines;
import dev.parlor.players.identity.Players;
import dev.parlor.rooms.parents.RoomEnds;
import dev.parlor.rooms.runtime.ServerRooms;
import dev.parlor.rooms.runtime.ServerRooms.NewRoom;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Postgres;
import dev.parlor.support.RedisServer;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import dev.parlor.support.Witness;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What must work across two servers, and happen once. */
@Tag("long")
class TwoServersTest {
    private static RedisServer redis;
    private static TestSite first;
    private static TestSite second;

    @BeforeAll
    static void start() {
        redis = new RedisServer();
        var settings = new ArrayList<>(
                Postgres.settings(Postgres.shared().port, Postgres.shared().newDatabase()));
        settings.addAll(redis.settings());
        settings.add(Witness.SETTING);
        first = new TestSite(null, settings.toArray(String[]::new));
        second = new TestSite(null, settings.toArray(String[]::new));
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable part : Arrays.asList(first, second, redis)) {
            if (part != null) {
                part.close();
            }
        }
    }

    @Test
    void playersSeeEachOthersPresenceReactionsAndSpectators() {
        try (var match = Match.between(first.guest(), second.guest());
                Socket spectator = second.guest().connect()) {
            match.x().take(message -> message.at("/presence/1/connected").asBoolean(false));
            spectator.watch(match.room());
            match.x().take(message -> message.path("count").asInt(0) == 1);
            match.o().ask(Map.of("type", "react", "room", match.room(), "reaction", "hello"));
            match.x().take(message -> verdict(message).equals("reaction"));
            match.x().drain();

            match.o().close();
            match.x().take(message -> !message.at("/presence/1/connected").asBoolean(true));
        }
    }

    @Test
    void whenBothResignInTheSameInstantOneOfThemLosesOnce() {
        for (int game = 0; game < 20; game++) {
            try (var match = Match.between(first.guest(), second.guest())) {
                var resign = Map.of("type", "play", "room", match.room(), "command", Map.of("type", "resign"));
                String ofX = match.x().send(resign);
                String ofO = match.o().send(resign);

                assertThat(List.of(
                                verdict(match.x().answerTo(ofX)),
                                verdict(match.o().answerTo(ofO))))
                        .containsExactlyInAnyOrder("step", "game-over");
                JsonNode seats = second.get("/api/rooms/" + match.room() + "/results")
                        .json()
                        .get("seats");
                assertThat(seats.findValues("wins").toString()).isIn("[0, 1]", "[1, 0]");
            }
        }
    }

    @Test
    void whenBothAskForARematchInTheSameInstantThereIsOne() {
        try (var match = Match.between(first.guest(), second.guest())) {
            match.play(Match.xWins());
            await().until(() -> Stream.of(first, second)
                    .allMatch(site ->
                            !site.get("/api/rooms/" + match.room()).body().contains("\"connected\":false")));
            var rematch = Map.of("type", "play", "room", match.room(), "command", Map.of("type", "rematch"));
            match.x().send(rematch);
            match.o().send(rematch);

            assertThat(match.x().event("rematched")).isEqualTo(match.o().event("rematched"));
            assertThat(match.xGuest().get("/api/me/rooms").json().get("rooms")).hasSize(1);
        }
    }

    @Test
    void twentyWhoAskTwoServersAtOnceMakeTenGames() {
        List<Socket> crowd = IntStream.range(0, 20)
                .mapToObj(index -> (index % 2 == 0 ? first : second).guest().connect())
                .toList();
        crowd.forEach(
                socket -> socket.send(Map.of("type", "create", "id", "quick", "game", "tictactoe", "mode", "quick")));

        Map<String, Long> playersByRoom = crowd.stream()
                .collect(Collectors.groupingBy(
                        socket -> socket.answerTo("quick").get("room").asString(), Collectors.counting()));

        assertThat(playersByRoom.values()).hasSize(10).containsOnly(2L);
        await().atMost(Site.PATIENCE)
                .until(() -> first.get("/api/lobby").json().get("online").asInt() >= 20);
        crowd.forEach(Socket::close);
    }

    @Test
    void theComputerMovesOnceThoughBothServersHaveItsRoom() {
        try (Socket player = first.guest().connect();
                Socket spectator = second.guest().connect()) {
            String room = player.open("tictactoe", "computer");
            spectator.watch(room);
            player.play(room, Match.place(4));

            assertThat(spectator
                            .take(message -> message.path("mover").asInt(0) == 1)
                            .get("events"))
                    .isEqualTo(player.take(message -> message.path("mover").asInt(0) == 1)
                            .get("events"));
            assertThat(spectator.watch(room).get("moves").toString()).isEqualTo("[1,1]");
        }
    }

    @Test
    void aFlagFallsOnceThoughBothServersSeeIt() {
        try (Socket x = first.guest().connect();
                Socket o = second.guest().connect()) {
            String room = x.create("tictactoe", "friend", Map.of("clock", "1+0"))
                    .get("room")
                    .asString();
            o.join(room);
            x.play(room, Match.place(0));
            o.play(room, Match.place(1));

            first.skip(Duration.ofSeconds(61));
            second.skip(Duration.ofSeconds(61));

            assertThat(x.event("finished")).isEqualTo(o.event("finished"));
            JsonNode steps = first.get("/api/rooms/" + room + "/steps").json().get("steps");
            assertThat(steps.valueStream().filter(step -> eventIn(step, "finished") != null))
                    .hasSize(1);
        }
    }

    @Test
    void bothServersOpenOneRoomForAKeyAndItsParentHearsOnce() {
        Guest x = first.guest();
        Guest o = second.guest();
        Witness witness = first.bean(Witness.class);
        var duel = new NewRoom(
                "tictactoe",
                "friend",
                Map.of(),
                List.of(x.id(), o.id()),
                Optional.empty(),
                Optional.empty(),
                Optional.of(witness.nameOf("final")));
        try (Socket ofX = x.connect();
                Socket ofO = o.connect()) {
            Stream.of(ofX, ofO).forEach(socket -> socket.ask(Map.of("type", "ping")));
            List<CompletableFuture<String>> asked = Stream.of(first, second)
                    .map(server -> server.bean(ServerRooms.class).open("final", duel))
                    .toList();
            String room = asked.get(0).join();
            assertThat(asked.get(1).join()).isEqualTo(room);
            assertThat(Stream.of(ofX, ofO)
                            .map(socket -> socket.notice("seated").get("room").asString()))
                    .containsOnly(room);

            ofX.play(room, "resign");
            second.bean(RoomEnds.class).settle(o.id()).ifPresent(CompletableFuture::join);

            assertThat(witness.heardOf(room)).containsExactly("final " + o.id());
        }
    }

    @Test
    void aDeadlineFiresOnceThoughBothServersSeeIt() {
        Witness witness = first.bean(Witness.class);
        List<String> subjects =
                IntStream.range(0, 50).mapToObj(number -> "round-" + number).toList();
        first.bean(GroupCommit.class)
                .submit(() -> subjects.forEach(
                        subject -> first.bean(Deadlines.class).setAfter(witness, subject, "over", Duration.ZERO)))
                .join();

        Stream.of(first, second)
                .flatMap(server -> subjects.stream()
                        .map(subject -> server.bean(Deadlines.class).fireNow(server.bean(Witness.class), subject)))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(subjects)
                .allSatisfy(subject -> assertThat(witness.heardOf(subject)).hasSize(1));
    }

    @Test
    void aBoardsTopicFollowsAGameOnTheOtherServer() {
        try (Socket socket = second.guest().connect()) {
            JsonNode before = socket.ask(Map.of("type", "subscribe", "topic", "leaderboard"))
                    .get("state");

            Match.played(first.guest(), first.guest());

            assertThat(socket.take(message -> message.has("state")).get("state"))
                    .isNotEqualTo(before);
        }
    }

    @Test
    void aLimitIsAskedForWithoutWaitingForRedis() {
        assertThat(redis.command("CLIENT", "PAUSE", "1500", "WRITE")).isEqualTo("OK");

        CompletableFuture<Boolean> allowed = first.bean(Limits.class).ask(Rate.REACTIONS, "patient");

        assertThat(allowed).isNotDone();
        redis.command("CLIENT", "UNPAUSE");
        assertThat(allowed.join()).isTrue();
    }

    @Test
    void aPlayersAllowanceIsSharedByTheServers() {
        Guest guest = first.guest();
        try (var match = Match.between(guest, first.guest());
                Socket elsewhere = guest.at(second).connect()) {
            var react = Map.of("type", "react", "room", match.room(), "reaction", "oops");

            assertThat(Stream.of(match.x(), elsewhere, match.x(), elsewhere, match.x())
                            .map(socket -> verdict(socket.ask(react))))
                    .containsExactly("reaction", "reaction", "reaction", "reaction", "rate-limited");
        }
    }

    @Test
    void aNewNameABanAndASignOutReachTheOtherServer() {
        Guest banned = first.guest();
        try (var match = Match.between(first.guest(), second.guest());
                Socket ofBanned = banned.at(second).connect()) {
            match.xGuest().send("PATCH", "/api/me", "{\"name\":\"Far away\"}");
            match.o().take(message -> message.at("/players/0/name").asString("").equals("Far away"));

            first.bean(GroupCommit.class)
                    .submit(() -> first.bean(Players.class).setBanned(banned.id(), true))
                    .join();
            assertThat(ofBanned.closeCode()).isEqualTo(1008);

            match.oGuest().at(first).send("POST", "/api/me/sign-out", "{}");
            assertThat(match.o().closeCode()).isEqualTo(1008);
            assertThat(match.oGuest().get("/api/me").status()).isEqualTo(401);
        }
    }

    @Test
    void withoutRedisNobodyCountsAsGone() {
        try (var match = Match.between(first.guest(), second.guest())) {
            match.play(4, 0);
            match.o().close();
            await().until(() -> !match.snapshot().at("/presence/1/connected").asBoolean());
            redis.close();
            try (Socket back = match.oGuest().connect()) {
                back.watch(match.room());

                await().atMost(Site.PATIENCE)
                        .until(() ->
                                match.snapshot().at("/presence/1/connected").asBoolean());
            } finally {
                redis.start();
            }
            await().atMost(Site.PATIENCE)
                    .until(() -> !match.snapshot().at("/presence/1/connected").asBoolean());
        }
    }

    @Test
    void friendsChallengesTurnsAndBlocksCrossServers() {
        Guest ada = first.guest();
        Guest bo = second.guest();
        ada.befriend(bo);
        bo.befriend(ada);
        try (Socket there = bo.connect()) {
            there.ask(Map.of("type", "ping"));
            String room = ada.challenge(bo, "clock", "1d").get("room").asString();
            assertThat(there.notice("challenged").get("room").asString()).isEqualTo(room);
            there.join(room);
            ada.place(room, 4);
            assertThat(there.notice("your-turn").get("room").asString()).isEqualTo(room);
            await().atMost(Site.PATIENCE)
                    .until(() -> ada.get("/api/me/friends")
                            .json()
                            .at("/friends/0/playing/room")
                            .asString("")
                            .equals(room));

            bo.challenge(ada);
            ada.block(bo);
            assertThat(ada.notices()).isEmpty();
            assertThat(verdict(bo.challenge(ada))).isEqualTo("locked");
        }
    }

    @Test
    void aChallengeAcceptedOnOneServerAndWithdrawnOnTheOtherLeavesNothing() {
        Guest ada = first.guest();
        Guest bo = second.guest();
        try (Socket here = ada.connect();
                Socket there = bo.connect()) {
            for (int round = 0; round < 8; round++) {
                String room = here.create("tictactoe", "friend", Map.of("opponent", bo.id(), "clock", "1d"))
                        .get("room")
                        .asString();
                there.watch(room);
                String accepted = there.send(Map.of("type", "join", "room", room));

                assertThat(verdict(here.play(room, "abort"))).isEqualTo("step");
                assertThat(verdict(there.answerTo(accepted))).isIn("snapshot", "game-over");
            }
        }
        for (Guest player : List.of(ada, bo)) {
            assertThat(player.notices()).isEmpty();
            assertThat(player.get("/api/me/turns").json().get("games")).isEmpty();
        }
    }
}
