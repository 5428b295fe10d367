package dev.parlor.support;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A race by invitation with both players seated. */
public record Racers(TestSite site, List<Guest> guests, List<Socket> sockets, String room) implements AutoCloseable {
    public static Racers on(TestSite site, String game, Map<String, ?> options) {
        List<Guest> guests = List.of(site.guest(), site.guest());
        List<Socket> sockets = guests.stream().map(Guest::connect).toList();
        String room = sockets.get(0).create(game, "race", options).get("room").asString();
        sockets.get(1).join(room);
        return new Racers(site, guests, sockets, room);
    }

    public Racers start() {
        sockets.forEach(socket -> socket.play(room, "ready"));
        site.skip(Duration.ofSeconds(3));
        snapshot(0);
        return this;
    }

    public JsonNode play(int seat, Map<String, ?> command) {
        return sockets.get(seat).play(room, command);
    }

    public JsonNode snapshot(int seat) {
        return guests.get(seat).get("/api/rooms/" + room).json();
    }

    /** As its own player sees it. */
    public JsonNode board(int seat) {
        return snapshot(seat).at("/view/boards/" + seat);
    }

    /** Takes match-3's hint, once the last swap has had its time. */
    public JsonNode swap(int seat) {
        JsonNode board = board(seat);
        site.skip(Duration.ofMillis(Math.max(0, board.get("readyAt").asLong() - site.now())));
        return play(seat, Match3Player.hinted(board));
    }

    public JsonNode solve(int seat) {
        return Solo.solve(site, sockets.get(seat), room, board(seat));
    }

    @Override
    public void close() {
        sockets.forEach(Socket::close);
    }
}
