package dev.parlor.rooms.runtime;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.engine.Refusal;
import dev.parlor.rooms.audience.Client;
import dev.parlor.rooms.audience.Request;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SpectatorsTest {
    private final TestSite site = TestSite.shared();

    @Test
    void everySpectatorGetsEveryStepOnceAndInOrderAndThePlayersLearnTheirNumber() {
        try (var match = Match.on(site)) {
            var guest = site.guest();
            List<Socket> crowd = Stream.generate(guest::connect).limit(50).toList();
            crowd.forEach(socket -> socket.watch(match.room()));
            match.x().take(message -> message.path("count").asInt(0) == 50);

            match.play(Match.xWins());

            for (Socket socket : crowd) {
                for (int version = 3; version <= 7; version++) {
                    assertThat(socket.take(message -> verdict(message).equals("step"))
                                    .get("version")
                                    .asInt())
                            .isEqualTo(version);
                }
                socket.close();
            }
            match.o().take(message -> message.path("count").asInt(-1) == 0);
        }
    }

    @Test
    void aSpectatorWhoseSendNeverReturnsDelaysNoPlayer() {
        var released = new CountDownLatch(1);
        var stuck = new CountDownLatch(1);
        try (var match = Match.on(site)) {
            watch(match.room(), () -> {
                stuck.countDown();
                await().atMost(Site.PATIENCE).until(() -> released.getCount() == 0);
            });

            match.play(4);
            await().until(() -> stuck.getCount() == 0);
            assertThat(verdict(match.o().play(match.room(), Match.place(0)))).isEqualTo("step");
            assertThat(verdict(match.x().play(match.room(), Match.place(1)))).isEqualTo("step");
        } finally {
            released.countDown();
        }
    }

    @Test
    void aReactionReachesEveryoneAndIsNotStored() {
        try (var match = Match.on(site);
                Socket spectator = site.guest().connect()) {
            spectator.watch(match.room());

            assertThat(verdict(react(match.o(), match.room(), "good-luck"))).isEqualTo("reaction");

            for (Socket socket : List.of(match.x(), spectator)) {
                assertThat(socket.take(message -> verdict(message).equals("reaction"))
                                .toString())
                        .endsWith("\"seat\":1,\"reaction\":\"good-luck\"}");
            }
            assertThat(match.snapshot().get("version").asInt()).isEqualTo(2);
            assertThat(verdict(react(spectator, match.room(), "hello"))).isEqualTo("not-seated");
            assertThat(verdict(react(match.x(), match.room(), "any words"))).isEqualTo("bad-request");
        }
    }

    private static JsonNode react(Socket socket, String room, String reaction) {
        return socket.ask(Map.of("type", "react", "room", room, "reaction", reaction));
    }

    /** A real socket's send never blocks, so this spectator is a stand-in. */
    private void watch(String room, Runnable onSend) {
        var client = new Client() {
            @Override
            public String playerId() {
                return "nobody";
            }

            @Override
            public void send(String message) {
                onSend.run();
            }

            @Override
            public boolean follow(String followed, int version) {
                return true;
            }

            @Override
            public void unfollow(String followed) {}
        };
        var request = new Request() {
            @Override
            public String id() {
                return "watch";
            }

            @Override
            public Client client() {
                return client;
            }

            @Override
            public void answer(String message) {}

            @Override
            public void refuse(Refusal refusal) {}
        };
        site.bean(Rooms.class).watch(request, room);
    }
}
