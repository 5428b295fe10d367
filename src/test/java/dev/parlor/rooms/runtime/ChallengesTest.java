package dev.parlor.rooms.runtime;

import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ChallengesTest {
    private final TestSite site = TestSite.shared();
    private final Guest ada = site.guest();
    private final Guest bo = site.guest();

    @Test
    void aChallengeReachesAnySocketWithItsTermsAndOnlyItsPlayerCanAccept() {
        try (Socket elsewhere = bo.connect()) {
            elsewhere.ask(Map.of("type", "ping"));
            JsonNode created = ada.challenge(bo, "clock", "15+10", "rated", false, "side", "second");
            String room = created.get("room").asString();
            JsonNode notice = elsewhere.notice("challenged");

            assertThat(created.has("code")).isFalse();
            assertThat(created.at("/keptFor/id").asString()).isEqualTo(bo.id());
            assertThat(Stream.of("/room", "/player/id", "/options/clock", "/options/rated", "/seat")
                            .map(field -> notice.at(field).asString()))
                    .containsExactly(room, ada.id(), "15+10", "false", "0");
            assertThat(ada.get("/api/me/rooms").json().at("/rooms/0/keptFor/id").asString())
                    .isEqualTo(bo.id());
            assertThat(verdict(site.guest().once(socket -> socket.join(room)))).isEqualTo("locked");

            assertThat(elsewhere.join(room).get("seat").asInt()).isZero();
            assertThat(verdict(elsewhere.play(room, Match.place(4)))).isEqualTo("step");
            assertThat(bo.notices()).isEmpty();
            assertThat(ada.notices()).containsExactly("accepted");
            assertThat(verdict(ada.once(socket -> socket.play(room, "free-seat"))))
                    .isEqualTo("illegal-move");
            elsewhere.play(room, "resign");
            assertThat(ada.notices()).isEmpty();
        }
    }

    @Test
    void onlyTheChallengedPlayerDeclinesAndOnlyOnce() {
        String room = ada.challenge(bo).get("room").asString();
        String decline = "/api/rooms/" + room + "/decline";

        assertThat(Stream.of(
                                site.post(decline),
                                ada.post(decline),
                                site.guest().post(decline),
                                bo.post("/api/rooms/none/decline"),
                                bo.post(decline),
                                bo.post(decline))
                        .map(Site.Answer::status))
                .containsExactly(401, 403, 403, 404, 204, 409);
        assertThat(reasonOf(room)).isEqualTo("aborted");
        assertThat(bo.notices()).isEmpty();
    }

    @Test
    void anAcceptedChallengeCannotBeDeclined() {
        String room = ada.challenge(bo).get("room").asString();
        bo.once(socket -> socket.join(room));

        assertThat(bo.post("/api/rooms/" + room + "/decline").text("code")).isEqualTo("illegal-move");
    }

    @Test
    void acceptedAndWithdrawnInTheSameInstantItIsCalledOffAndLeavesNothing() {
        try (Socket challenger = ada.connect();
                Socket challenged = bo.connect()) {
            for (int round = 0; round < 12; round++) {
                String room = challenger
                        .create(
                                "tictactoe",
                                "friend",
                                Map.of("opponent", bo.id(), "clock", round % 4 < 2 ? "1d" : "3+2"))
                        .get("room")
                        .asString();
                Supplier<String> accept = () -> challenged.send(Map.of("type", "join", "room", room));
                String early = round % 2 == 0 ? accept.get() : null;
                String withdrawal =
                        challenger.send(Map.of("type", "play", "room", room, "command", Map.of("type", "abort")));

                assertThat(verdict(challenged.answerTo(early == null ? accept.get() : early)))
                        .isIn("snapshot", "game-over");
                assertThat(verdict(challenger.answerTo(withdrawal))).isEqualTo("step");
                assertThat(reasonOf(room)).isEqualTo("aborted");
            }
        }
        for (Guest player : List.of(ada, bo)) {
            assertThat(player.notices()).isEmpty();
            assertThat(player.get("/api/me/turns").json().get("games")).isEmpty();
            assertThat(player.ownRow("tictactoe", "all")).isEmpty();
        }
    }

    @Test
    void aResentChallengeIsOneChallenge() {
        Map<String, ?> create = Map.of(
                "type",
                "create",
                "id",
                Socket.newId(),
                "game",
                "gomoku",
                "mode",
                "friend",
                "options",
                Map.of("opponent", bo.id()));

        assertThat(ada.once(socket -> socket.ask(create)).get("room"))
                .isEqualTo(ada.once(socket -> socket.ask(create)).get("room"));
        assertThat(bo.notices()).containsExactly("challenged");
    }

    @Test
    void aChallengeThatCannotBeIsRefusedWithItsCause() {
        Guest gone = site.guest();
        gone.send("DELETE", "/api/me", "");

        assertThat(Stream.of(
                                ada.challenge(ada),
                                ada.challenge(gone),
                                ada.challenge(new Guest(site, "nobody", "", "")),
                                ada.challenge(bo, "side", "left"),
                                ada.once(socket ->
                                        socket.create("match3", "race", Map.of("quick", true, "opponent", bo.id()))),
                                ada.once(socket -> socket.create("tictactoe", "quick", Map.of("clock", "1d"))))
                        .map(Socket::verdict))
                .containsExactly("bad-request", "not-found", "not-found", "bad-request", "bad-request", "bad-request");
    }

    @Test
    void aDeletedPlayersChallengesEndBothWays() {
        String sent = ada.challenge(bo).get("room").asString();
        String received = bo.challenge(ada).get("room").asString();

        bo.send("DELETE", "/api/me", "");

        assertThat(List.of(reasonOf(sent), reasonOf(received))).containsOnly("aborted");
        assertThat(ada.notices()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"tictactoe, friend", "sliding, race", "match3, race"})
    void anUnratedGameAndItsRematchReachNoBoard(String game, String mode) {
        try (Socket first = ada.connect();
                Socket second = bo.connect()) {
            String room = first.create(game, mode, Map.of("opponent", bo.id(), "rated", false))
                    .get("room")
                    .asString();
            second.join(room);
            second.play(room, "resign");
            first.play(room, "rematch");
            String next = eventIn(second.play(room, "rematch"), "rematched")
                    .get("room")
                    .asString();
            first.play(next, "resign");

            assertThat(Stream.of(room, next)
                            .map(id -> ada.get("/api/rooms/" + id + "/results").text("unranked")))
                    .containsOnly("unrated");
            assertThat(ada.ownRow(mode.equals("race") ? game + "-race" : game, "all"))
                    .isEmpty();
            assertThat(bo.notices()).isEmpty();
        }
    }

    @Test
    void anInviterWhoGoesSecondCanFreeTheFirstSeat() {
        try (Socket inviter = ada.connect()) {
            String room = inviter.create("tictactoe", "friend", Map.of("side", "second"))
                    .get("room")
                    .asString();
            bo.once(socket -> socket.join(room));

            assertThat(verdict(bo.once(socket -> socket.play(room, "free-seat"))))
                    .isEqualTo("illegal-move");
            assertThat(eventIn(inviter.play(room, "free-seat"), "seat-freed")
                            .get("seat")
                            .asInt())
                    .isZero();
            assertThat(site.guest()
                            .once(socket -> socket.join(room))
                            .get("seat")
                            .asInt())
                    .isZero();
        }
    }

    @Test
    void aRandomSideFallsBothWays() {
        try (Socket inviter = ada.connect()) {
            assertThat(Stream.generate(() -> inviter.create("tictactoe", "friend", Map.of("side", "random"))
                                    .get("seat")
                                    .asInt())
                            .limit(64)
                            .distinct()
                            .limit(2))
                    .containsOnly(0, 1);
        }
    }

    @Test
    void aHeapOfChallengesHidesNoTurn() {
        bo.slowGameWith(ada, "1d");
        try (Socket pest = site.guest().connect()) {
            Stream.generate(() -> pest.send(Map.of(
                            "type",
                            "create",
                            "game",
                            "tictactoe",
                            "mode",
                            "friend",
                            "options",
                            Map.of("opponent", bo.id()))))
                    .limit(101)
                    .toList()
                    .forEach(pest::answerTo);
        }

        assertThat(bo.notices()).hasSize(101).contains("your-turn");
    }

    private String reasonOf(String room) {
        return site.get("/api/rooms/" + room).json().at("/result/reason").asString("");
    }
}
