package dev.parlor.support;

import dev.parlor.engine.progress.Progress;
import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.progress.ProgressStore;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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

    /** Stores one star for each of these levels, as if it had been won. */
    public static void grantLevels(TestSite site, String player, int first, int last) {
        List<ProgressChange> stars = IntStream.rangeClosed(first, last)
                .<ProgressChange>mapToObj(level -> new ProgressChange.Raise(Progress.starsCounter(level), 1))
                .toList();
        site.bean(GroupCommit.class)
                .submit(() -> site.bean(ProgressStore.class).apply(player, "match3", stars))
                .join();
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
