package dev.parlor.rooms.pools;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.app.ClasspathLevelFiles;
import dev.parlor.engine.Rules;
import dev.parlor.games.slingshot.Slingshot;
import dev.parlor.players.notices.ConnectedPlayers;
import dev.parlor.support.Guest;
import dev.parlor.support.Site;
import dev.parlor.support.Slinger;
import dev.parlor.support.Socket;
import dev.parlor.support.Stall;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SlowGamePoolTest {
    private static final Rules<?> SLOW = new Slingshot(new ClasspathLevelFiles());
    private static final Map<String, ?> DARTS = Map.of("level", "{birds: ['dart', 'dart'], pigs: [{x: 900, y: 560}]}");

    private final TestSite site = TestSite.shared();
    private final CompletableFuture<Boolean> gate = new CompletableFuture<>();

    @AfterEach
    void openGate() {
        gate.complete(true);
    }

    @Test
    void aTapThatWaitsForTheLanePastItsDeadlineStillCounts() {
        Guest player = site.guest();
        try (Socket socket = player.connect()) {
            String room =
                    socket.create("slingshot", "practice", DARTS).get("room").asString();
            socket.play(room, Map.of("type", "launch", "pull", List.of(-20, 148)));
            var blocker = blockLaneOf(player);

            String tap = Stall.send(socket, room, Map.of("type", "tap", "atMs", 2_000));
            assertThat(socket.open("tictactoe", "local")).isNotEmpty();
            site.skip(Duration.ofSeconds(5));
            gate.complete(true);

            assertThat(Socket.eventIn(socket.answerTo(tap), "tapped")).isNotNull();
            assertThat(blocker.join()).isTrue();
        }
    }

    @Test
    void onePlayersBacklogHoldsUpNobodyElseAndIsDroppedOnceTheyHaveLeft() {
        Guest greedy = site.guest();
        var blocker = blockLaneOf(greedy);
        try (Socket socket = greedy.connect()) {
            IntStream.range(0, 5)
                    .forEach(room -> socket.send(
                            Map.of("type", "create", "game", "slingshot", "mode", "practice", "options", DARTS)));
            await().atMost(Site.PATIENCE)
                    .until(() -> site.bean(SlowGamePool.class).waiting() == 5);
            new Slinger(site.guest()).proveLevel();
        }
        await().atMost(Site.PATIENCE)
                .until(() -> !site.bean(ConnectedPlayers.class).ids().contains(greedy.id()));

        gate.complete(true);
        try (Socket socket = greedy.connect()) {
            // This waits behind the five.
            socket.create("slingshot", "practice", DARTS);
        }

        assertThat(blocker.join()).isTrue();
        assertThat(greedy.get("/api/me/rooms").json().get("rooms")).hasSize(1);
    }

    private CompletableFuture<Boolean> blockLaneOf(Guest player) {
        return site.bean(SlowGamePool.class).runFor(SLOW, player.id(), () -> false, () -> completedFuture(gate.join()));
    }
}
