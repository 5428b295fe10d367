package dev.parlor.faults;

import static dev.parlor.support.Socket.verdict;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Guest;
import dev.parlor.support.Match3Player;
import dev.parlor.support.Past;
import dev.parlor.support.Programs;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What one player can do, within the limits, to take more than their share. Each round is one burst of it. */
enum Hog {
    PROFILE_READS {
        @Override
        Runnable prepare(TestSite site, Guest player) {
            new Past(site).duels(player, List.of(site.guest(), site.guest()), 5_000);
            return () -> getAtOnce(player, 30, number -> "/api/players/" + player.id());
        }
    },
    UNREAD_DOWNLOADS {
        @Override
        Runnable prepare(TestSite site, Guest player) {
            String request = "GET /api/rooms/%s/steps HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer %s\r\n\r\n"
                    .formatted(new Past(site).longRoom(player, LONG_ROOM), player.token());
            var open = new ArrayList<java.net.Socket>();
            return () -> {
                while (open.size() < 200) {
                    open.add(sendWithoutReading(site, request));
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
            };
        }
    },
    HEAVY_LEVELS {
        @Override
        Runnable prepare(TestSite site, Guest player) {
            var level = Map.of("level", Programs.resource("/overlapping-stones.json"));
            return () -> createAtOnce(player, level);
        }
    },
    TALL_TOWERS {
        @Override
        Runnable prepare(TestSite site, Guest player) {
            // As many blocks as a level may have, each dropped from a little above the last.
            var blocks = IntStream.range(0, 249)
                    .mapToObj(block -> Map.of(
                            "type",
                            "stone",
                            "x",
                            500 + block % 10 * 21 + block / 10 % 2 * 9,
                            "y",
                            565 - block / 10 * 22,
                            "w",
                            20,
                            "h",
                            20))
                    .toList();
            var level = Map.of("level", Map.of("blocks", blocks, "pigs", List.of(Map.of("x", 900, "y", 560))));
            return () -> createAtOnce(player, level);
        }
    },
    SCRUBBING {
        @Override
        Runnable prepare(TestSite site, Guest player) {
            String room = new Past(site).longRoom(player, LONG_ROOM);
            return () -> getAtOnce(
                    player, 100, number -> "/api/rooms/" + room + "?version=" + (LONG_ROOM - 1 - 100 * number));
        }
    },
    BOMBS {
        @Override
        Runnable prepare(TestSite site, Guest player) {
            var board = Map.of(
                    "rows",
                    16,
                    "cols",
                    16,
                    "gems",
                    IntStream.range(0, 256)
                            .map(cell -> (cell % 16 / 2 + cell / 16) % 3)
                            .boxed()
                            .toList(),
                    "specials",
                    IntStream.range(0, 256)
                            .mapToObj(cell -> Map.of("cell", cell, "special", "bomb"))
                            .toList());
            Socket socket = player.connect();
            return () -> {
                JsonNode room = socket.create("match3", "practice", board);
                assertThat(verdict(room)).as("%s", room).isIn("snapshot", "rate-limited");
                while (room.has("view")
                        && !room.hasNonNull("result")
                        && verdict(socket.play(room.get("room").asString(), Match3Player.hinted(room.get("view"))))
                                .equals("step")) {
                    room = socket.watch(room.get("room").asString());
                }
                socket.drain();
            };
        }
    };

    private static final int LONG_ROOM = 47_000;

    /** Returns one round. */
    abstract Runnable prepare(TestSite site, Guest player);

    private static void getAtOnce(Guest player, int count, IntFunction<String> path) {
        IntStream.range(0, count)
                .mapToObj(number -> CompletableFuture.supplyAsync(
                        () -> player.get(path.apply(number)).status(), task -> new Thread(task).start()))
                .toList()
                .forEach(status -> assertThat(status.join()).isIn(200, 429));
    }

    private static void createAtOnce(Guest player, Map<String, ?> options) {
        try (Socket socket = player.connect()) {
            Stream.generate(() -> socket.send(
                            Map.of("type", "create", "game", "slingshot", "mode", "practice", "options", options)))
                    .limit(66)
                    .toList()
                    .forEach(id ->
                            assertThat(verdict(socket.answerTo(id))).isIn("snapshot", "rate-limited", "bad-request"));
        }
    }

    private static java.net.Socket sendWithoutReading(Site site, String request) {
        try {
            var socket = new java.net.Socket();
            socket.setReceiveBufferSize(1_024);
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), site.port));
            socket.getOutputStream().write(request.getBytes(US_ASCII));
            return socket;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
