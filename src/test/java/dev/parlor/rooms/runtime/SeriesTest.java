package dev.parlor.rooms.runtime;

import static dev.parlor.support.Match.place;
import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Match;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SeriesTest {
    private final TestSite site = TestSite.shared();

    @Test
    void aDeletedPlayerIsOfferedNoRematchAndTheirPageSaysThatTheyLeft() {
        try (var match = Match.on(site)) {
            match.play(4, 0);

            assertThat(match.oGuest().send("DELETE", "/api/me", "{}").status()).isEqualTo(200);

            assertThat(match.x().event("finished").get("winner").asInt()).isZero();
            assertThat(verdict(match.x().play(match.room(), "rematch"))).isEqualTo("illegal-move");
            assertThat(site.get("/players/" + match.oGuest().id(), "Accept", "text/html")
                            .body())
                    .contains("This player has left");
        }
    }

    @Test
    void aRematchSwapsSidesAndCarriesTheScoreByPlayer() {
        try (var first = Match.on(site)) {
            first.play(Match.xWins());
            var second = rematch(first);
            assertThat(second.snapshot().at("/players/0/id").asString())
                    .isEqualTo(first.oGuest().id());
            assertThat(verdict(second.x().play(second.room(), "free-seat"))).isEqualTo("illegal-move");
            second.play(Match.draw());
            var third = rematch(second);
            third.o().play(third.room(), "resign");

            assertThat(third.snapshot().get("series").toString())
                    .isEqualTo("{\"wins\":[2,0],\"draws\":1,\"creatorSeat\":0}");
            assertThat(third.snapshot().get("result").toString()).isEqualTo("{\"winner\":0,\"reason\":\"resigned\"}");
        }
    }

    @Test
    void acceptingTwiceMakesOneGame() {
        try (var match = Match.on(site)) {
            match.play(Match.draw());
            match.x().play(match.room(), "rematch");
            assertThat(verdict(match.x().play(match.room(), "rematch"))).isEqualTo("illegal-move");

            var accept = Map.of("type", "play", "room", match.room(), "command", Map.of("type", "rematch"));
            String once = match.o().send(accept);
            String twice = match.o().send(accept);

            assertThat(eventIn(match.o().answerTo(once), "rematched")).isNotNull();
            assertThat(verdict(match.o().answerTo(twice))).isEqualTo("game-over");
            assertThat(match.oGuest().get("/api/me/rooms").json().get("rooms")).hasSize(1);
        }
    }

    @Test
    void anOfferDoesNotOutliveItsSender() {
        try (var match = Match.on(site)) {
            match.play(Match.draw());
            match.x().play(match.room(), "rematch");

            match.x().close();

            assertThat(match.o().event("rematch-withdrawn").get("seat").asInt()).isZero();
            assertThat(eventIn(match.o().play(match.room(), "rematch"), "rematch-offered"))
                    .isNotNull();
        }
    }

    @Test
    void anOfferCanBeDeclinedOrWithdrawn() {
        try (var match = Match.on(site)) {
            match.play(Match.draw());
            match.x().play(match.room(), "rematch");
            assertThat(eventIn(match.o().play(match.room(), "decline-rematch"), "rematch-declined"))
                    .isNotNull();
            match.o().play(match.room(), "rematch");
            assertThat(eventIn(match.o().play(match.room(), "decline-rematch"), "rematch-withdrawn"))
                    .isNotNull();
            assertThat(match.snapshot().has("rematchOffer")).isFalse();
        }
    }

    @Test
    void onOneScreenARestartKeepsTheScoreAndAResetKeepsTheRound() {
        var guest = site.guest();
        try (var socket = guest.connect()) {
            String room = socket.open("tictactoe", "local");
            room = playAndRestart(socket, room, Match.draw());
            room = playAndRestart(socket, room, 4, 0);
            for (int cell : Match.xWins()) {
                socket.play(room, place(cell));
            }
            var won = socket.watch(room);
            assertThat(won.at("/result/reason").asString()).isEqualTo("line");
            assertThat(won.get("series").toString()).isEqualTo("{\"wins\":[1,0],\"draws\":1,\"creatorSeat\":1}");
            assertThat(site.get("/api/rooms/" + room + "/results")
                            .json()
                            .get("unranked")
                            .asString())
                    .isEqualTo("one-screen");

            room = playAndRestart(socket, room);
            socket.play(room, place(4));
            socket.play(room, "reset-score");

            var reset = socket.watch(room);
            assertThat(reset.get("series").toString()).isEqualTo("{\"wins\":[0,0],\"draws\":0,\"creatorSeat\":0}");
            assertThat(reset.at("/view/board").asString()).isEqualTo("....X....");
            assertThat(guest.get("/api/leaderboards/tictactoe?around=me").body())
                    .doesNotContain(guest.id());
        }
    }

    private static String playAndRestart(Socket socket, String room, int... cells) {
        for (int cell : cells) {
            socket.play(room, place(cell));
        }
        return eventIn(socket.play(room, "restart"), "rematched").get("room").asString();
    }

    private static Match rematch(Match match) {
        match.x().play(match.room(), "rematch");
        String room = eventIn(match.o().play(match.room(), "rematch"), "rematched")
                .get("room")
                .asString();
        match.x().join(room);
        match.o().join(room);
        return new Match(match.oGuest(), match.xGuest(), match.o(), match.x(), room);
    }
}
