package dev.parlor.stored;

import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Match3Player;
import dev.parlor.support.Socket;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Moves any unfinished room on by one step. */
final class NextMove {
    private NextMove() {}

    /** The players are by seat. Returns the answer. */
    static JsonNode play(TestSite site, String room, List<Guest> players) {
        JsonNode view = players.get(0).get("/api/rooms/" + room).json().get("view");
        try (Socket socket =
                players.get(view.path("turn").asInt(0) % players.size()).connect()) {
            return socket.play(room, command(site, view.has("ready") ? view.at("/boards/0") : view));
        }
    }

    private static Map<String, ?> command(TestSite site, JsonNode view) {
        if (view.has("tiles")) {
            return Map.of("type", "slide", "cell", Solo.solution(site, view).get(0));
        } else if (view.has("gems")) {
            return Match3Player.hinted(view);
        } else if (view.has("birdsLeft")) {
            return Map.of("type", "launch", "pull", List.of(-140, 40));
        }
        return Match.place(
                view.has("legal")
                        ? view.at("/legal/0").asInt()
                        : view.get("board").asString().indexOf('.'));
    }
}
