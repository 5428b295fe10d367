package dev.parlor.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.platform.json.Json;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Plays games for one over a socket. */
public final class Solo {
    private Solo() {}

    public static List<Integer> solution(Site site, JsonNode view) {
        return site.send("POST", "/api/sliding/solve", Json.write(view))
                .json()
                .get("cells")
                .valueStream()
                .map(JsonNode::asInt)
                .toList();
    }

    /** Skips the clock after the first slide, so that the solve is no faster than a hand. Returns the last step. */
    public static JsonNode solve(TestSite site, Socket socket, String room, JsonNode view) {
        JsonNode step = null;
        for (int cell : solution(site, view)) {
            boolean isFirst = step == null;
            step = socket.play(room, Map.of("type", "slide", "cell", cell));
            assertThat(Socket.verdict(step)).isEqualTo("step");
            if (isFirst) {
                site.skip(Duration.ofSeconds(5));
            }
        }
        return step;
    }

    /** Takes the server's hint until the moves run out. Returns the last snapshot. */
    public static JsonNode followHints(Socket socket, String room) {
        JsonNode snapshot = socket.watch(room);
        while (!snapshot.hasNonNull("result")) {
            assertThat(Socket.verdict(socket.play(room, Match3Player.hinted(snapshot.get("view")))))
                    .isEqualTo("step");
            snapshot = socket.watch(room);
        }
        return snapshot;
    }

    /** Launches, and lets the bird land untapped. Returns the snapshot after that. */
    public static JsonNode shoot(TestSite site, Socket socket, String room, Object pull) {
        assertThat(Socket.verdict(socket.play(room, Map.of("type", "launch", "pull", pull))))
                .isEqualTo("step");
        site.skip(Duration.ofSeconds(13));
        return socket.watch(room);
    }
}
