package dev.parlor.support;

import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Plays the match-3 adventure over a socket, by following the server's hints. */
public record Match3Player(Guest guest, Socket socket) {
    /** Hints win each of the first levels in well over one run in ten, so that this many never all fail. */
    private static final int MOST_RUNS = 300;

    public static Map<String, ?> swap(int from, int to) {
        return Map.of("type", "swap", "from", from, "to", to);
    }

    public static Map<String, ?> hinted(JsonNode view) {
        return swap(view.at("/hint/from").asInt(), view.at("/hint/to").asInt());
    }

    public JsonNode overview() {
        return guest.get("/api/me/progress/match3").json();
    }

    public JsonNode open(int level) {
        return socket.create("match3", "adventure", Map.of("level", level));
    }

    /** Returns the last snapshot of the run that won. */
    public JsonNode win(int level) {
        for (int run = 0; run < MOST_RUNS; run++) {
            JsonNode snapshot = open(level);
            String room = snapshot.get("room").asString();
            while (!snapshot.hasNonNull("result")) {
                JsonNode view = snapshot.get("view");
                socket.play(room, view.has("offeredMoves") ? Map.of("type", "decline-moves") : hinted(view));
                snapshot = socket.watch(room);
            }
            socket.ask(Map.of("type", "leave", "room", room));
            if (snapshot.at("/result/won").asBoolean()) {
                return snapshot;
            }
        }
        throw new AssertionError("hints never won level " + level);
    }

    /** Wins levels in turn, and stops with exactly one hammer. */
    public void earnFirstHammer() {
        for (int level = 1; overview().at("/boosters/0/earned").asInt() == 0; level++) {
            win(level);
        }
    }
}
