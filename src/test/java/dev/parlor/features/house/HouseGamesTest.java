package dev.parlor.features.house;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.ranking.results.Corrections;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class HouseGamesTest {
    private final TestSite site = TestSite.shared();
    private final Guest guest = site.guest();
    private final Socket socket = guest.connect();

    @AfterEach
    void leave() {
        socket.close();
    }

    @Test
    void theLadderIsListedWeakestFirstWithTheNearest() {
        JsonNode ladder = site.get("/api/house/gomoku").json();

        assertThat(ladder.get("opponents")
                        .valueStream()
                        .map(rung -> rung.get("rating").asInt()))
                .hasSize(6)
                .isSorted();
        assertThat(ladder.at("/opponents/0/name").asString()).isEqualTo("Pip");
        assertThat(socket.create("gomoku", "house", Map.of()).at("/players/1/opponent"))
                .isEqualTo(ladder.get("nearest"));
        assertThat(site.get("/api/house/match3").status()).isEqualTo(404);
        assertThat(socket.create("gomoku", "house", Map.of("opponent", "nobody"))
                        .get("message")
                        .asString())
                .contains("pip", "sage");
    }

    @ParameterizedTest
    @ValueSource(strings = {"resign", "restart", "leave"})
    void onceBothHaveMovedEveryWayOutIsARatedLossThatNoPeriodCounts(String way) {
        String room = atStake(site, socket, "pip");
        assertThat(verdict(socket.play(room, "abort"))).isEqualTo("illegal-move");
        assertThat(verdict(socket.play(room, "take-back"))).isEqualTo("illegal-move");
        assertThat(guest.get("/api/rooms/" + room + "/hint").status()).isEqualTo(403);
        if (way.equals("leave")) {
            site.skip(Duration.ofHours(25));
        } else {
            socket.play(room, way);
        }

        assertThat(socket.watch(room).at("/result/winner").asInt()).isEqualTo(1);
        JsonNode seats = guest.get("/api/rooms/" + room + "/results").json().get("seats");
        assertThat(seats.at("/0/ratingAfter").asInt()).isLessThan(1500);
        assertThat(seats.at("/1/ratingAfter"))
                .isEqualTo(seats.at("/1/ratingBefore"))
                .isEqualTo(site.get("/api/house/tictactoe").json().at("/opponents/0/rating"));
        assertThat(guest.ownRow("tictactoe", "all").orElseThrow().get("losses").asInt())
                .isEqualTo(1);
        assertThat(guest.ownRow("tictactoe", "month")).isEmpty();
        assertThat(guest.ownRow("overall", "all")).isPresent();
        assertThat(guest.get("/api/me/friends").json().get("recent")).isEmpty();
        assertThat(site.get("/players/" + guest.id()).body()).contains("Pip (computer)");
    }

    @Test
    void sidesAlternateWhateverTheClientAsksAndCallingOffSkipsNone() {
        String first = atStake(site, socket, "pip");
        assertThat(socket.create("tictactoe", "house", Map.of("opponent", "pip"))
                        .get("room")
                        .asString())
                .as("unfinished")
                .isEqualTo(first);
        socket.play(first, "resign");

        JsonNode second = socket.create("tictactoe", "house", Map.of("opponent", "moss", "seat", 0));
        assertThat(second.get("seat").asInt()).isEqualTo(1);
        assertThat(Socket.eventIn(socket.play(second.get("room").asString(), "resign"), "finished")
                        .get("reason")
                        .asString())
                .isEqualTo("aborted");
        String third = atStake(site, socket, "moss");
        assertThat(socket.watch(third).get("seat").asInt()).isEqualTo(1);

        String fourth = Socket.eventIn(socket.play(third, "restart"), "rematched")
                .get("room")
                .asString();
        assertThat(socket.watch(fourth).get("seat").asInt()).isEqualTo(0);
        assertThat(guest.ownRow("tictactoe", "all").orElseThrow().get("losses").asInt())
                .isEqualTo(2);
    }

    @Test
    void aStruckGameLeavesTheBoard() {
        String room = atStake(site, socket, "sage");
        socket.play(room, "resign");
        site.bean(GroupCommit.class)
                .submit(() -> site.bean(Corrections.class).strike(room))
                .join();

        assertThat(guest.ownRow("tictactoe", "all")).isEmpty();
        assertThat(guest.ownRow("overall", "all")).isEmpty();
    }

    @Test
    void aNewSiteShowsMilestonesAndAllOpponentsShareOneCap() {
        try (var limited = new TestSite(
                        null,
                        "--parlor.time-zone="
                                + ZoneOffset.ofHours(
                                        12 - LocalTime.now(ZoneOffset.UTC).getHour()));
                Socket own = limited.guest("Ada").connect()) {
            assertThat(limited.get("/leaderboards/tictactoe").body())
                    .containsSubsequence("Sage (computer)", "Pip (computer)");
            assertThat(limited.get("/api/leaderboards/tictactoe")
                            .json()
                            .get("total")
                            .asInt())
                    .isZero();
            var unranked = new ArrayList<String>();
            for (int game = 0; game < 11; game++) {
                String room = atStake(limited, own, game % 2 == 0 ? "pip" : "sage");
                own.play(room, "resign");
                unranked.add(limited.get("/api/rooms/" + room + "/results")
                        .json()
                        .path("unranked")
                        .asString(""));
            }
            assertThat(unranked.subList(0, 10)).containsOnly("");
            assertThat(unranked.get(10)).isEqualTo("pair-limit");
            assertThat(limited.get("/leaderboards/tictactoe").body())
                    .containsSubsequence("Pip (computer)", "medal-1", "Ada");
            assertThat(limited.get("/leaderboards/tictactoe?period=day").body()).doesNotContain("Pip (computer)");
            assertThat(limited.get("/leaderboards").body())
                    .containsSubsequence(
                            "/leaderboards/overall",
                            "Ada",
                            "/leaderboards/tictactoe",
                            "<details",
                            "/leaderboards/gomoku");
        }
    }

    /** A game of tic-tac-toe in which both have moved. */
    private static String atStake(TestSite site, Socket socket, String opponent) {
        String room = socket.create("tictactoe", "house", Map.of("opponent", opponent))
                .get("room")
                .asString();
        site.skip(Duration.ofSeconds(1));
        assertThat(verdict(socket.play(
                        room,
                        Match.place(
                                socket.watch(room).at("/view/board").asString().indexOf('.')))))
                .isEqualTo("step");
        site.skip(Duration.ofSeconds(1));
        assertThat(socket.watch(room).get("moves").valueStream().map(JsonNode::asInt))
                .doesNotContain(0);
        return room;
    }
}
