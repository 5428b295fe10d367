package dev.parlor.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import tools.jackson.databind.JsonNode;

/** An online game of tic-tac-toe with both players seated. */
public record Match(Guest xGuest, Guest oGuest, Socket x, Socket o, String room) implements AutoCloseable {
    public static int[] xWins() {
        return new int[] {0, 3, 1, 4, 2};
    }

    public static int[] draw() {
        return new int[] {0, 1, 2, 4, 3, 5, 7, 6, 8};
    }

    public static Match on(Site site) {
        return between(site.guest(), site.guest());
    }

    public static Match between(Guest xGuest, Guest oGuest) {
        Socket x = xGuest.connect();
        Socket o = oGuest.connect();
        String room = x.open("tictactoe", "friend");
        o.join(room);
        return new Match(xGuest, oGuest, x, o, room);
    }

    /** Returns the room of a whole game, which the first player wins. */
    public static String played(Guest winner, Guest loser) {
        try (var match = between(winner, loser)) {
            match.play(xWins());
            return match.room();
        }
    }

    public static Map<String, Object> place(int cell) {
        return Map.of("type", "place", "cell", cell);
    }

    /** X and O in turn, from X. Returns the last step. */
    public JsonNode play(int... cells) {
        JsonNode step = null;
        for (int turn = 0; turn < cells.length; turn++) {
            step = (turn % 2 == 0 ? x : o).play(room, place(cells[turn]));
            assertThat(Socket.verdict(step)).isEqualTo("step");
        }
        return step;
    }

    /** As a spectator gets it over HTTP. */
    public JsonNode snapshot() {
        return xGuest.site().get("/api/rooms/" + room).json();
    }

    @Override
    public void close() {
        x.close();
        o.close();
    }
}
