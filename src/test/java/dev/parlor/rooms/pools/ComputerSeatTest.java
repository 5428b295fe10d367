package dev.parlor.rooms.pools;

import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.engine.Computer;
import dev.parlor.engine.Decision;
import dev.parlor.engine.events.Command;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.platform.pools.FairPool;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.rules.ComputerSeat;
import dev.parlor.rooms.rules.RoomCommand;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ComputerSeatTest {
    private final TestSite site = TestSite.shared();
    private final Guest guest = site.guest();
    private final Socket socket = guest.connect();

    @AfterEach
    void hangUp() {
        socket.close();
    }

    @Test
    void theComputerOpensWhenTheHumanTakesTheSecondSeatAndKeepsItsSideInTheNextGame() {
        JsonNode created = socket.create("tictactoe", "computer", Map.of("level", "hard", "seat", 1));
        String room = created.get("room").asString();

        assertThat(created.get("seat").asInt()).isEqualTo(1);
        assertThat(created.at("/players/0").toString())
                .isEqualTo("{\"id\":null,\"name\":\"Computer\",\"level\":\"hard\"}");
        assertThat(socket.event("placed").get("seat").asInt()).isZero();

        socket.play(room, "resign");
        JsonNode next = socket.watch(
                eventIn(socket.play(room, "restart"), "rematched").get("room").asString());
        assertThat(next.get("seat").asInt()).isEqualTo(1);
        assertThat(next.at("/series/wins").toString()).isEqualTo("[1,0]");
        assertThat(guest.get("/api/rooms/" + room + "/results")
                        .json()
                        .get("unranked")
                        .asString())
                .isEqualTo("computer");
    }

    @Test
    void followingTheHintsHoldsHardToADraw() {
        String room = socket.create("tictactoe", "computer", Map.of("level", "hard"))
                .get("room")
                .asString();
        JsonNode step = null;
        for (int move = 0; move < 5; move++) {
            JsonNode hint = guest.get("/api/rooms/" + room + "/hint").json().get("command");
            step = socket.ask(Map.of("type", "play", "room", room, "command", hint));
            if (move < 4) {
                site.skip(Duration.ofSeconds(1));
            }
        }

        assertThat(eventIn(step, "finished").get("reason").asString()).isEqualTo("draw");
        assertThat(guest.get("/api/rooms/" + room + "/hint").json().get("code").asString())
                .isEqualTo("game-over");
    }

    @Test
    void aTakeBackUndoesTheMoveAndItsAnswer() {
        String room = socket.open("tictactoe", "computer");
        socket.play(room, Match.place(4));
        int answer = socket.event("placed").get("cell").asInt();

        assertThat(eventIn(socket.play(room, "take-back"), "taken-back")
                        .get("cells")
                        .toString())
                .isEqualTo("[" + answer + ",4]");
        assertThat(socket.watch(room).at("/view/board").asString()).isEqualTo(".........");
        assertThat(verdict(socket.play(room, "take-back"))).isEqualTo("illegal-move");
    }

    @Test
    void theComputerMovesOnceWithNobodyConnected() {
        String room = socket.open("tictactoe", "computer");
        socket.play(room, Match.place(4));
        socket.close();

        await().atMost(Site.PATIENCE)
                .until(() -> site.bean(Journal.class).steps(room, 2, 9).size() == 1);
        assertThat(guest.get("/api/rooms/" + room).json().get("moves").toString())
                .isEqualTo("[1,1]");
    }

    @Test
    void againstAPersonThereIsNeitherHintNorTakeBack() {
        try (var match = Match.on(site)) {
            match.play(4, 0);

            assertThat(verdict(match.x().play(match.room(), "take-back"))).isEqualTo("illegal-move");
            assertThat(match.xGuest()
                            .get("/api/rooms/" + match.room() + "/hint")
                            .status())
                    .isEqualTo(403);
        }
    }

    @Test
    void theComputersSeatCannotBeTakenAndBadOptionsAreNamed() {
        try (Socket other = site.guest().connect()) {
            assertThat(verdict(other.join(socket.open("tictactoe", "computer"))))
                    .isEqualTo("room-full");
        }
        assertThat(socket.create("tictactoe", "computer", Map.of("seat", 2))
                        .get("message")
                        .asString())
                .isEqualTo("options.seat must be 0 or 1");
        assertThat(socket.create("tictactoe", "computer", Map.of("level", "expert"))
                        .get("message")
                        .asString())
                .contains("options.level", "hard");
    }

    @Test
    void aThinkerIsToldToStopSoonerTheMoreAreWaiting() throws InterruptedException {
        var thinks = new CountDownLatch(1);
        var crowded = new CountDownLatch(1);
        var wasStopped = new AtomicBoolean();
        try (var threads = new FairPool("test", 1, 1_000)) {
            var thinking = new ComputerPool(threads);
            var first = thinking.choose(
                    "first",
                    computer(timeIsUp -> {
                        thinks.countDown();
                        await().until(() -> crowded.getCount() == 0);
                        wasStopped.set(timeIsUp.getAsBoolean());
                    }),
                    "position",
                    new ComputerSeat(1, Computer.Level.HARD, Optional.empty()));
            thinks.await();
            var others = Stream.generate(() -> thinking.choose(
                            Socket.newId(),
                            computer(timeIsUp -> {}),
                            "position",
                            new ComputerSeat(1, Computer.Level.HARD, Optional.empty())))
                    .limit(1_100)
                    .toList();
            assertThat(others.get(1_099))
                    .as("past the end of the line, the answer comes at once")
                    .isDone();
            crowded.countDown();

            first.join();
            others.forEach(CompletableFuture::join);
            assertThat(wasStopped).isTrue();
        }
    }

    private static Computer<String> computer(Consumer<BooleanSupplier> think) {
        return new Computer<>() {
            @Override
            public Command choose(String state, Level level, RandomGenerator random, BooleanSupplier timeIsUp) {
                think.accept(timeIsUp);
                return new RoomCommand.Resign();
            }

            @Override
            public Decision takeBack(String state, int seat) {
                throw new UnsupportedOperationException();
            }
        };
    }
}
