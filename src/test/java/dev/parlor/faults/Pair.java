package dev.parlor.faults;

import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.JsonNode;

/**
 * Two players who play game after game as a page would: each moves only once it has seen the other's move, and
 * reconnects and resends when something fails. They remember every answer.
 */
final class Pair {
    /** The server said {@code unavailable}. */
    private static final class RefusedException extends RuntimeException {}

    final AtomicInteger games = new AtomicInteger();
    final AtomicInteger refusals = new AtomicInteger();
    /** The longest wait for an acknowledgement, in milliseconds, since someone last set it to 0. */
    final AtomicLong longestWait = new AtomicLong();

    private final Site site;
    private final List<Guest> players;
    private final List<Guest> passersBy = new ArrayList<>();
    /** For each room, the events of each version that was acknowledged. */
    private final Map<String, Map<Integer, JsonNode>> acknowledged = new LinkedHashMap<>();

    private final int[] seenVersions = new int[2];
    private int version;
    private int requestsInGame;
    /** A create that got no answer may have opened a room, so it is resent even after the word to stop. */
    private boolean isInGame;

    private long answeredAt;
    private String room;

    /** X connects to the first site and O to the second, which may be the same. */
    Pair(Site forX, Site forO) {
        site = forX;
        players = List.of(forX.guest(), forO.guest());
    }

    /** Plays until it is told to stop and the game is over. */
    void playUntil(BooleanSupplier stop) {
        answeredAt = System.nanoTime();
        await().atMost(Duration.ofMinutes(10))
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(200))
                .until(() -> playOnOneConnection(stop));
    }

    private boolean playOnOneConnection(BooleanSupplier stop) {
        try (Socket x = players.get(0).connect();
                Socket o = players.get(1).connect()) {
            List<Socket> sockets = List.of(x, o);
            for (int seat = 0; seat < 2 && requestsInGame > 0; seat++) {
                seenVersions[seat] =
                        accepted(sockets.get(seat).watch(room)).get("version").asInt();
            }
            while (isInGame || !stop.getAsBoolean()) {
                sendNext(sockets);
                long now = System.nanoTime();
                longestWait.accumulateAndGet(TimeUnit.NANOSECONDS.toMillis(now - answeredAt), Math::max);
                answeredAt = now;
            }
            return true;
        } catch (Socket.ClosedException | RefusedException | UncheckedIOException | CompletionException failed) {
            return false;
        }
    }

    private void sendNext(List<Socket> sockets) {
        String id = games + "-" + requestsInGame;
        int turn = requestsInGame - 2;
        int seat = requestsInGame % 2;
        Socket socket = sockets.get(seat);
        JsonNode answer;
        if (requestsInGame == 0) {
            isInGame = true;
            sockets.forEach(Socket::drain);
            answer = accepted(socket.ask(Map.of("type", "create", "id", id, "game", "tictactoe", "mode", "friend")));
            room = answer.get("room").asString();
            acknowledged.put(room, new LinkedHashMap<>());
        } else if (requestsInGame == 1) {
            meetPasserBy();
            answer = accepted(socket.join(room));
            assertThat(answer.get("seat").asInt()).isEqualTo(1);
        } else {
            awaitEachStepUpTo(version, seat, socket);
            answer = accepted(socket.ask(
                    Map.of("type", "play", "id", id, "room", room, "command", Match.place(Match.xWins()[turn]))));
            if (answer.has("events")) {
                acknowledged.get(room).put(answer.get("version").asInt(), answer.get("events"));
            }
        }
        version = answer.get("version").asInt();
        seenVersions[seat] = version;
        requestsInGame = turn == Match.xWins().length - 1 ? 0 : requestsInGame + 1;
        if (requestsInGame == 0) {
            isInGame = false;
            games.incrementAndGet();
            sockets.forEach(player -> player.send(Map.of("type", "leave", "room", room)));
        }
    }

    private void meetPasserBy() {
        Site.Answer made = site.send("POST", "/api/players", "{}");
        if (made.status() == 201) {
            passersBy.add(new Guest(site, made.json()));
        }
    }

    private void awaitEachStepUpTo(int wanted, int seat, Socket socket) {
        while (seenVersions[seat] < wanted) {
            JsonNode step = socket.take(message -> verdict(message).equals("step")
                    && message.get("room").asString().equals(room)
                    && message.get("version").asInt() > seenVersions[seat]);
            assertThat(step.get("version").asInt()).isEqualTo(++seenVersions[seat]);
        }
    }

    private JsonNode accepted(JsonNode answer) {
        if (verdict(answer).equals("unavailable")) {
            refusals.incrementAndGet();
            throw new RefusedException();
        }
        assertThat(verdict(answer)).as("%s", answer).isIn("step", "snapshot");
        return answer;
    }

    /** Every acknowledged step and player is there, each move once, and each rating builds on the one before. */
    void verify() {
        int rating = 1500;
        JsonNode seats = null;
        for (var game : acknowledged.entrySet()) {
            String address = "/api/rooms/" + game.getKey();
            JsonNode stored = site.get(address + "/steps").json().get("steps");
            game.getValue()
                    .forEach((at, events) ->
                            assertThat(stored.path(at - 1).get("events")).isEqualTo(events));
            assertThat(stored.valueStream().filter(step -> eventIn(step, "placed") != null))
                    .hasSize(Match.xWins().length);
            seats = site.get(address + "/results").json().get("seats");
            assertThat(seats.at("/0/ratingBefore").asInt()).isEqualTo(rating);
            rating = seats.at("/0/ratingAfter").asInt();
        }
        assertThat(passersBy)
                .allSatisfy(guest -> assertThat(guest.get("/api/me").status()).isEqualTo(200));
        assertThat(players.get(0).get("/api/me/rooms").json().get("rooms")).isEmpty();
        assertThat(seats.at("/0/standing/wins").asInt()).isEqualTo(games.get());
        assertThat(seats.at("/1/standing/losses").asInt()).isEqualTo(games.get());
        assertThat(seats.at("/0/standing/value").asInt()).isEqualTo(rating);
    }
}
