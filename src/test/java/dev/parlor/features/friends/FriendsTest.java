package dev.parlor.features.friends;

import static dev.parlor.support.Socket.verdict;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class FriendsTest {
    private final TestSite site = TestSite.shared();
    private final Guest ada = site.guest();
    private final Guest bo = site.guest();

    @Test
    void addingIsOneSidedAndMayBeRepeated() {
        ada.befriend(bo);
        ada.befriend(bo);

        assertThat(idsIn(ada, "friends")).containsExactly(bo.id());
        assertThat(idsIn(bo, "friends")).isEmpty();
        assertThat(idsIn(bo, "addedBy")).containsExactly(ada.id());
        assertThat(Stream.of("PUT " + ada.id(), "PUT nobody", "DELETE " + bo.id(), "DELETE " + bo.id())
                        .map(request -> request.split(" ", 2))
                        .map(request -> ada.send(request[0], "/api/me/friends/" + request[1], "")
                                .status()))
                .containsExactly(400, 404, 204, 204);
        assertThat(idsIn(ada, "friends")).isEmpty();
    }

    @Test
    void onlyTwoWhoHaveAddedEachOtherSeeWhatTheOtherPlaysAndNeverAnOpenInvitation() {
        ada.befriend(bo);
        try (Socket playing = bo.connect()) {
            String room = playing.open("gomoku", "computer");
            playing.open("tictactoe", "friend");
            assertThat(friendOf(ada).get("online").asBoolean()).isTrue();
            assertThat(friendOf(ada).has("playing")).isFalse();

            bo.befriend(ada);
            assertThat(friendOf(ada).at("/playing/room").asString()).isEqualTo(room);

            playing.ask(Map.of("type", "leave", "room", room));
            assertThat(friendOf(ada).has("playing")).isFalse();
        }
        await().atMost(Site.PATIENCE).until(() -> !friendOf(ada).get("online").asBoolean());
    }

    @Test
    void recentOpponentsAreTheLatestFirst() {
        Guest cy = site.guest();
        Match.played(ada, bo);
        Match.played(cy, ada);

        assertThat(idsIn(ada, "recent")).containsExactly(cy.id(), bo.id());
    }

    @Test
    void aBlockEndsChallengesAndKeepsNewOnesAndRematchesOut() {
        try (var match = Match.between(ada, bo)) {
            match.play(Match.xWins());
            bo.challenge(ada);
            ada.challenge(bo);

            ada.block(bo);
            match.o().play(match.room(), "rematch");

            assertThat(List.of(verdict(bo.challenge(ada)), verdict(ada.challenge(bo))))
                    .containsOnly("locked");
            assertThat(ada.notices()).isEmpty();
            assertThat(bo.notices()).isEmpty();
            assertThat(idsIn(ada, "recent")).isEmpty();
            assertThat(bo.get("/api/me/relations/" + ada.id()).text("blocked")).isEqualTo("false");

            ada.send("DELETE", "/api/me/blocked/" + bo.id(), "");
            assertThat(verdict(bo.challenge(ada))).isEqualTo("snapshot");
        }
    }

    @Test
    void aBlockedPlayerSeesTheOtherAsOfflineOnEveryList() {
        Match.played(ada, bo);
        ada.block(bo);
        try (Socket waiting = ada.connect();
                Socket blocked = bo.connect()) {
            waiting.create("gomoku", "quick", Map.of("clock", "10+5"));
            await().atMost(Site.PATIENCE)
                    .until(() -> site.get("/api/lobby")
                            .json()
                            .get("waiting")
                            .toString()
                            .contains(ada.id()));

            assertThat(bo.get("/api/me/friends").json().at("/recent/0/online").asBoolean())
                    .isFalse();
            bo.befriend(ada);
            assertThat(friendOf(bo).get("online").asBoolean()).isFalse();
            assertThat(bo.get("/api/lobby").body()).contains("waiting").doesNotContain(ada.id());
            assertThat(blocked.ask(Map.of("type", "subscribe", "topic", "lobby"))
                            .toString())
                    .contains("waiting")
                    .doesNotContain(ada.id());
        }
    }

    @Test
    void twoWhoMustNotMeetWaitApartAndEachMeetsTheNextToAsk() {
        ada.block(bo);
        Function<Socket, JsonNode> ask =
                socket -> socket.create("sliding", "race", Map.of("quick", true, "rows", 2, "cols", 7));
        try (Socket blocked = bo.connect();
                Socket blocker = ada.connect();
                Socket third = site.guest().connect();
                Socket fourth = site.guest().connect()) {
            JsonNode first = ask.apply(blocked).get("room");
            JsonNode second = ask.apply(blocker).get("room");

            assertThat(second).isNotEqualTo(first).isEqualTo(ask.apply(blocker).get("room"));
            assertThat(List.of(ask.apply(third).get("room"), ask.apply(fourth).get("room")))
                    .containsExactlyInAnyOrder(first, second);
        }
    }

    @Test
    void aSearchFindsPartsOfNamesAndTakesThemAsText() {
        String mark = Socket.newId();
        Guest wanted = site.guest("Zoë 100% " + mark);
        site.guest("Zoë 1000 " + mark);

        assertThat(site.get("/api/players?q=" + URLEncoder.encode(mark + " ZOË 100%", UTF_8))
                        .json()
                        .findValuesAsString("id"))
                .containsExactly(wanted.id());
        assertThat(Stream.of("", "?q=%20", "?q=" + "a".repeat(PlayerSearch.LONGEST_QUERY + 1))
                        .map(query -> site.get("/api/players" + query).status()))
                .containsOnly(400);
    }

    @Test
    void theFriendsViewRanksACircleAmongItself() {
        Guest stranger = site.guest();
        Match.played(stranger, ada);
        String room = Match.played(bo, ada);
        ada.befriend(bo);
        ada.befriend(site.guest());
        String board = "/api/leaderboards/tictactoe?among=friends";

        JsonNode rows = ada.get(board).json();
        assertThat(rows.get("total").asInt()).isEqualTo(2);
        assertThat(rows.findValuesAsString("id")).containsExactly(bo.id(), ada.id());
        assertThat(rows.findValuesAsString("rank")).containsExactly("1", "2");
        assertThat(ada.get(board + "&limit=1&around=me").json().findValuesAsString("id"))
                .containsExactly(ada.id());
        assertThat(ada.get(board + "&offset=2&period=day").json().get("entries"))
                .isEmpty();
        assertThat(List.of(site.get(board).status(), ada.get(board + "hip").status()))
                .containsExactly(401, 400);
        assertThat(site.get("/api/rooms/" + room + "/ratings").json().findValues("value"))
                .isEqualTo(rows.findValues("value"));
    }

    @Test
    void listsFollowAGuestIntoAnAccountAndABlockOutweighsAFriendship() {
        Guest account = site.guest();
        Guest disputed = site.guest();
        Guest wary = site.guest();
        String name = "Owner " + Socket.newId();
        account.post("/api/me/account", "name", name, "password", "a long enough one");
        account.befriend(disputed);
        ada.block(disputed);
        ada.befriend(bo);
        ada.befriend(account);
        bo.befriend(ada);
        wary.block(ada);

        assertThat(ada.post("/api/sign-in", "name", name, "password", "a long enough one")
                        .text("code"))
                .isEqualTo("guest-has-progress");
        ada.post("/api/sign-in", "name", name, "password", "a long enough one", "guestProgress", "bring");

        assertThat(idsIn(account, "friends")).containsExactly(bo.id());
        assertThat(idsIn(bo, "friends")).containsExactly(account.id());
        assertThat(account.get("/api/me/blocked").json().findValuesAsString("id"))
                .containsExactly(disputed.id());
        assertThat(verdict(account.challenge(wary))).isEqualTo("locked");
    }

    @Test
    void listsAreExportedAndGoWithDeletion() {
        Guest pest = site.guest();
        ada.befriend(bo);
        bo.befriend(ada);
        ada.block(pest);
        bo.challenge(ada);

        JsonNode export = ada.get("/api/me/export.json").json();
        assertThat(Stream.of("/friends/0/player", "/blocked/0/player", "/notices/0/notice/kind")
                        .map(field -> export.at(field).asString()))
                .containsExactly(bo.id(), pest.id(), "challenged");

        ada.send("DELETE", "/api/me", "");
        assertThat(site.bean(JdbcClient.class)
                        .sql("SELECT COUNT(*) FROM contact WHERE ? IN (player_id, other_id)")
                        .param(ada.id())
                        .query(Long.class)
                        .single())
                .isZero();
        assertThat(bo.send("PUT", "/api/me/friends/" + ada.id(), "").status()).isEqualTo(404);
    }

    private static List<String> idsIn(Guest player, String list) {
        return player.get("/api/me/friends").json().get(list).findValuesAsString("id");
    }

    private static JsonNode friendOf(Guest player) {
        return player.get("/api/me/friends").json().at("/friends/0");
    }
}
