package dev.parlor.rooms.runtime;

import static dev.parlor.support.Socket.verdict;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.games.marks.tictactoe.TicTacToe;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

class QuickMatchTest {
    private final TestSite site = TestSite.shared();
    private final List<Socket> sockets = new ArrayList<>();

    /** A wait that is left over would meet the next test. */
    @AfterEach
    void emptyTheLine() {
        sockets.forEach(Socket::close);
        await().atMost(Site.PATIENCE)
                .until(() -> site.bean(JdbcTemplate.class)
                                .queryForObject("SELECT COUNT(*) FROM room WHERE waits_for IS NOT NULL", Integer.class)
                        == 0);
    }

    @Test
    void theSecondToAskJoinsTheFirstOnTheDefaultClock() {
        Socket first = connect(site.guest());
        JsonNode waiting = ask(first);
        JsonNode paired = connect(site.guest()).create("tictactoe", "quick", Map.of("clock", clockOf(waiting)));

        assertThat(waiting.get("status").asString()).isEqualTo("waiting");
        assertThat(waiting.has("code")).isFalse();
        assertThat(roomOf(paired)).isEqualTo(roomOf(waiting));
        assertThat(paired.get("seat").asInt()).isEqualTo(1);
        assertThat(paired.get("status").asString()).isEqualTo("playing");
        assertThat(paired.at("/clocks/leftMs")).hasSize(2);
        assertThat(first.event("joined").get("seat").asInt()).isEqualTo(1);
    }

    @Test
    void twentyWhoAskInTheSameInstantMakeTenGames() {
        List<Socket> crowd =
                Stream.generate(() -> connect(site.guest())).limit(20).toList();
        List<String> requests = crowd.stream()
                .map(socket -> socket.send(request(Socket.newId())))
                .toList();

        Map<String, Long> playersByRoom = IntStream.range(0, 20)
                .mapToObj(index -> roomOf(crowd.get(index).answerTo(requests.get(index))))
                .collect(Collectors.groupingBy(room -> room, Collectors.counting()));

        assertThat(playersByRoom.values()).hasSize(10).containsOnly(2L);
    }

    @Test
    void otherClocksDoNotMeet() {
        JsonNode first = ask(connect(site.guest()));
        String other = new TicTacToe().timeControls().get(1).name();

        assertThat(roomOf(connect(site.guest()).create("tictactoe", "quick", Map.of("clock", other))))
                .isNotEqualTo(roomOf(first));
    }

    @Test
    void aSecondTabWaitsInTheSameRoomAndItsResendFindsThatRoomLater() {
        Guest guest = site.guest();
        String room = roomOf(ask(connect(guest)));
        Socket tab = connect(guest);

        JsonNode again = tab.ask(request("second-tab"));
        assertThat(roomOf(again)).isEqualTo(room);
        assertThat(again.get("status").asString()).isEqualTo("waiting");

        Socket opponent = connect(site.guest());
        opponent.ask(request("opponent"));
        assertThat(roomOf(tab.ask(request("second-tab")))).isEqualTo(room);
        assertThat(roomOf(opponent.ask(request("opponent")))).isEqualTo(room);
    }

    @Test
    void nobodyIsPairedWithSomeoneWhoHasLeft() {
        Socket leaver = connect(site.guest());
        String room = roomOf(ask(leaver));
        leaver.ask(Map.of("type", "leave", "room", room));

        assertThat(roomOf(ask(connect(site.guest())))).isNotEqualTo(room);
        assertThat(leaver.watch(room).at("/result/reason").asString()).isEqualTo("aborted");
    }

    @Test
    void aBotIsKeptOut() {
        String token = site.send("POST", "/api/players", "{\"bot\":true}")
                .json()
                .get("token")
                .asString();

        assertThat(verdict(ask(connect(new Guest(site, "", "", token))))).isEqualTo("locked");
    }

    @Test
    void aWaitingRoomCannotBeJoinedByItsId() {
        String room = roomOf(ask(connect(site.guest())));

        assertThat(verdict(connect(site.guest()).join(room))).isEqualTo("locked");
    }

    @Test
    void aPlayerWhoNeverStartsCostsTheOtherHalfAMinuteAndNoRating() {
        Socket first = connect(site.guest());
        String room = roomOf(ask(first));
        ask(connect(site.guest()));
        first.play(room, Match.place(4));

        site.skip(ofSeconds(30));

        assertThat(first.event("finished").get("reason").asString()).isEqualTo("aborted");
    }

    @Test
    void theLobbyListsWaitsAndQuickGamesButNoInvitations() {
        Guest waiter = site.guest();
        String quick = roomOf(ask(connect(waiter)));
        await().atMost(Site.PATIENCE)
                .untilAsserted(() -> assertThat(lobby().get("waiting").toString())
                        .contains(waiter.id())
                        .doesNotContain(quick));

        ask(connect(site.guest()));
        connect(site.guest()).watch(quick);
        try (var invitation = Match.on(site)) {
            await().atMost(Site.PATIENCE)
                    .until(() -> lobby().at("/live/0/room").asString("").equals(quick));
            assertThat(lobby().toString()).doesNotContain(invitation.room());
            assertThat(lobby().get("online").asInt()).isGreaterThanOrEqualTo(5);
        }
    }

    private JsonNode lobby() {
        site.skip(ofSeconds(1));
        return site.get("/api/lobby").json();
    }

    private Socket connect(Guest guest) {
        sockets.add(guest.connect());
        return sockets.get(sockets.size() - 1);
    }

    private static Map<String, String> request(String id) {
        return Map.of("type", "create", "id", id, "game", "tictactoe", "mode", "quick");
    }

    private static JsonNode ask(Socket socket) {
        return socket.ask(request(Socket.newId()));
    }

    private static String roomOf(JsonNode snapshot) {
        return snapshot.get("room").asString();
    }

    private static String clockOf(JsonNode snapshot) {
        return snapshot.at("/options/clock").asString();
    }
}
