package dev.parlor.journal;

import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import tools.jackson.databind.JsonNode;

/** One pair of players who play game after game, resend what a crash left unanswered, and remember every answer. */
final class Load {
    private final Site site;
    private final List<Guest> pair;
    private final List<Guest> passersBy = new ArrayList<>();
    /** For each room, the events of each version that was acknowledged. */
    private final Map<String, Map<Integer, JsonNode>> acknowledged = new LinkedHashMap<>();

    private int games;
    private int requestsInGame;
    private String room;

    Load(Site site) {
        this.site = site;
        pair = List.of(site.guest(), site.guest());
    }

    int games() {
        return games;
    }

    /** Returns when the server has died, or this many games are over. */
    void playUntil(int gamesInAll) {
        try (Socket x = pair.get(0).connect();
                Socket o = pair.get(1).connect()) {
            while (games < gamesInAll) {
                sendNext(x, o);
            }
        } catch (Socket.ClosedException | UncheckedIOException | CompletionException killed) {
            // The next call resends the request with its id.
        }
    }

    private void sendNext(Socket x, Socket o) {
        String id = games + "-" + requestsInGame;
        int turn = requestsInGame - 2;
        if (requestsInGame == 0) {
            room = x.ask(Map.of("type", "create", "id", id, "game", "tictactoe", "mode", "friend"))
                    .get("room")
                    .asString();
            acknowledged.put(room, new LinkedHashMap<>());
        } else if (requestsInGame == 1) {
            passersBy.add(site.guest());
            assertThat(o.join(room).get("seat").asInt()).isEqualTo(1);
        } else {
            var move = Map.of("type", "play", "id", id, "room", room, "command", Match.place(Match.xWins()[turn]));
            JsonNode answer = (turn % 2 == 0 ? x : o).ask(move);
            assertThat(verdict(answer)).isIn("step", "snapshot");
            if (answer.has("events")) {
                acknowledged.get(room).put(answer.get("version").asInt(), answer.get("events"));
            }
        }
        requestsInGame = turn == Match.xWins().length - 1 ? 0 : requestsInGame + 1;
        if (requestsInGame == 0) {
            games++;
            x.drain();
            o.drain();
        }
    }

    /** Every acknowledged step and player is there, each move once, and each result counted once. */
    void verify() {
        acknowledged.forEach((id, steps) -> {
            JsonNode stored = site.get("/api/rooms/" + id + "/steps").json().get("steps");
            steps.forEach((version, events) ->
                    assertThat(stored.path(version - 1).get("events")).isEqualTo(events));
            assertThat(stored.valueStream().filter(step -> eventIn(step, "placed") != null))
                    .hasSize(Match.xWins().length);
        });
        assertThat(passersBy)
                .allSatisfy(guest -> assertThat(guest.get("/api/me").status()).isEqualTo(200));
        assertThat(pair.get(0).get("/api/me/rooms").json().get("rooms")).isEmpty();
        JsonNode seats = site.get("/api/rooms/" + room + "/results").json().get("seats");
        assertThat(seats.at("/0/standing/wins").asInt()).isEqualTo(games);
        assertThat(seats.at("/1/standing/losses").asInt()).isEqualTo(games);
        assertThat(seats.at("/0/standing/value")).isEqualTo(seats.at("/0/ratingAfter"));
    }
}
