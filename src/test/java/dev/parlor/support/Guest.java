package dev.parlor.support;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** A player made through the API. */
public record Guest(Site site, String id, String name, String token) {
    public Guest(Site site, JsonNode created) {
        this(
                site,
                created.get("id").asString(),
                created.get("name").asString(),
                created.get("token").asString());
    }

    /** The same player, at another server of the site. */
    public Guest at(Site server) {
        return new Guest(server, id, name, token);
    }

    public Socket connect() {
        return new Socket(site, "Authorization", "Bearer " + token);
    }

    public Site.Answer get(String path) {
        return send("GET", path, "");
    }

    public Site.Answer send(String method, String path, String body) {
        return site.send(method, path, body, "Authorization", "Bearer " + token);
    }

    public Site.Answer post(String path, Object... fields) {
        return send("POST", path, Site.body(fields));
    }

    public Optional<JsonNode> ownRow(String board, String period) {
        return get("/api/leaderboards/" + board + "?around=me&limit=1&period=" + period)
                .json()
                .get("entries")
                .valueStream()
                .filter(row -> row.at("/player/id").asString().equals(id))
                .findAny();
    }

    public void befriend(Guest other) {
        assertThat(send("PUT", "/api/me/friends/" + other.id, "").status()).isEqualTo(204);
    }

    public void block(Guest other) {
        assertThat(send("PUT", "/api/me/blocked/" + other.id, "").status()).isEqualTo(204);
    }

    /** The kinds of those that stand, newest first. */
    public List<String> notices() {
        return get("/api/me/notices")
                .json()
                .get("notices")
                .valueStream()
                .map(notice -> notice.get("kind").asString())
                .toList();
    }

    /** Sends one request over a socket of its own, and leaves the room again before it returns. */
    public JsonNode once(Function<Socket, JsonNode> request) {
        try (Socket socket = connect()) {
            JsonNode answer = request.apply(socket);
            if (answer.has("room")) {
                socket.ask(Map.of("type", "leave", "room", answer.get("room").asString()));
            }
            return answer;
        }
    }

    /** To tic-tac-toe. Further options come as names and values in turn. */
    public JsonNode challenge(Guest other, Object... options) {
        var all = new HashMap<String, Object>(Map.of("opponent", other.id));
        for (int index = 0; index < options.length; index += 2) {
            all.put((String) options[index], options[index + 1]);
        }
        return once(socket -> socket.create("tictactoe", "friend", all));
    }

    /** Returns the room of a game of tic-tac-toe that this player starts, and in which nobody is present. */
    public String slowGameWith(Guest other, String clock) {
        String room = challenge(other, "clock", clock).get("room").asString();
        assertThat(verdict(other.once(socket -> socket.join(room)))).isEqualTo("snapshot");
        return room;
    }

    public void place(String room, int cell) {
        assertThat(verdict(once(socket -> socket.play(room, Match.place(cell)))))
                .isEqualTo("step");
    }
}
