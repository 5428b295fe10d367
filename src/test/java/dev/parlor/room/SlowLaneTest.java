package dev.parlor.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.catalog.ClasspathLevelFiles;
import dev.parlor.engine.Game;
import dev.parlor.games.slingshot.Slingshot;
import dev.parlor.games.tictactoe.TicTacToe;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SlowLaneTest {
    private static final Game<?> SLOW = new Slingshot(new ClasspathLevelFiles());

    @Test
    void aFullLaneRefusesSlowGamesAtOnceAndHoldsUpNoOthers() {
        try (var lane = new SlowLane(1)) {
            var gate = new CompletableFuture<Boolean>();
            List<CompletableFuture<Boolean>> admitted = Stream.generate(() -> lane.runFor(SLOW, () -> passed(gate)))
                    .limit(33)
                    .toList();

            assertThatThrownBy(() -> lane.runFor(SLOW, () -> passed(gate)).getNow(true))
                    .hasCauseInstanceOf(RefusedException.class);
            assertThat(lane.runFor(new TicTacToe(), () -> CompletableFuture.completedFuture(true)))
                    .isCompleted();

            gate.complete(true);
            assertThat(admitted).allMatch(CompletableFuture::join);
        }
    }

    @Test
    void aTapThatWaitsForTheLanePastItsDeadlineStillCounts() {
        TestSite site = TestSite.shared();
        var gate = new CompletableFuture<Boolean>();
        try (Socket socket = site.guest().connect()) {
            String room = socket.create(
                            "slingshot",
                            "practice",
                            Map.of("level", "{birds: ['dart', 'dart'], pigs: [{x: 900, y: 560}]}"))
                    .get("room")
                    .asString();
            socket.play(room, Map.of("type", "launch", "pull", List.of(-20, 148)));
            List<CompletableFuture<Boolean>> blockers = Stream.generate(
                            () -> site.bean(SlowLane.class).runFor(SLOW, () -> passed(gate)))
                    .limit(Runtime.getRuntime().availableProcessors() + 2L)
                    .toList();
            String tap =
                    socket.send(Map.of("type", "play", "room", room, "command", Map.of("type", "tap", "atMs", 2_000)));
            // The pong shows that the tap has arrived, and the other game's room that the workers are free.
            socket.ask(Map.of("type", "ping"));
            assertThat(socket.open("tictactoe", "local")).isNotEmpty();
            site.skip(Duration.ofSeconds(5));
            gate.complete(true);

            assertThat(Socket.eventIn(socket.answerTo(tap), "tapped")).isNotNull();
            assertThat(blockers).allMatch(CompletableFuture::join);
        } finally {
            gate.complete(true);
        }
    }

    private static CompletableFuture<Boolean> passed(CompletableFuture<Boolean> gate) {
        return CompletableFuture.completedFuture(gate.join());
    }
}
