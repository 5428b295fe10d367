package dev.parlor.features.party;

import static dev.parlor.support.Gathering.awaitValue;
import static dev.parlor.support.Gathering.column;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Gathering;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class PartyMembersTest {
    private static TestSite site;

    @BeforeAll
    static void start() {
        site = new TestSite(null);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void twoHundredBehindOneAddressJoinAtOnceAndGetTheirBoards() throws Exception {
        var party = Gathering.of(site, 0);
        ExecutorService room = Executors.newFixedThreadPool(200);
        Callable<Guest> joining = () -> {
            Guest guest = site.guest();
            assertThat(guest.get("/join?code=" + party.code().toLowerCase(Locale.ROOT))
                            .header("Location"))
                    .isEqualTo("/p/" + party.code());
            assertThat(guest.post("/api/parties/" + party.code() + "/members", "name", "Sam")
                            .status())
                    .isEqualTo(200);
            return guest;
        };
        for (Future<Guest> joined : room.invokeAll(Collections.nCopies(200, joining))) {
            party.members().add(joined.get());
        }
        room.shutdown();

        assertThat(party.read().get("members").findValuesAsString("name"))
                .hasSize(200)
                .doesNotHaveDuplicates()
                .contains("Sam", "Sam 200");
        assertThat(site.guest().post(party.path("/members")).text("code")).isEqualTo("party-full");
        party.play(site, "deal", "slingshot", Map.of());
        assertThat(awaitValue(party::games, games -> games.size() == 200))
                .extracting(game -> game.at("/players/0/id"))
                .doesNotHaveDuplicates();
        assertThat(party.stop().get("standings")).hasSize(200);
    }

    @Test
    void onlyTheHostAndThoseWhomTheyLetSteer() {
        var party = Gathering.of(site, 2);
        Guest helper = party.members().get(0);
        Guest other = party.members().get(1);
        Supplier<List<Integer>> asHelper = () -> Stream.of(
                        helper.send("PATCH", party.path(""), "{\"locked\":true}"),
                        helper.send("PATCH", party.path("/members/" + other.id()), "{\"name\":\"Bea\"}"),
                        helper.post(party.path("/rounds"), "format", "deal", "game", "match3", "seconds", 60),
                        helper.post(party.path("/rounds/1/end")),
                        helper.send("PATCH", party.path(""), Site.body("host", helper.id())),
                        helper.send("PATCH", party.path("/members/" + other.id()), "{\"steers\":true}"))
                .map(Site.Answer::status)
                .toList();

        assertThat(asHelper.get()).containsOnly(403);
        assertThat(site.post(party.path("/rounds")).status()).isEqualTo(401);
        party.host().send("PATCH", party.path("/members/" + helper.id()), "{\"steers\":true}");
        assertThat(asHelper.get()).containsExactly(200, 204, 201, 204, 403, 403);
        assertThat(party.host()
                        .send("PATCH", party.path(""), Site.body("host", other.id()))
                        .text("host"))
                .isEqualTo(other.id());
        assertThat(party.host().post(party.path("/close")).status()).isEqualTo(403);
    }

    @Test
    void aLockedPartyTakesBackWhoeverLeftButNobodyWhoWasRemoved() {
        var party = Gathering.of(site, 2);
        Guest leaver = party.members().get(0);
        Guest removed = party.members().get(1);
        leaver.send("DELETE", party.path("/members/" + leaver.id()), "");
        party.host().send("DELETE", party.path("/members/" + removed.id()), "");
        removed.send("DELETE", party.path("/members/" + removed.id()), "");
        party.host().send("PATCH", party.path(""), "{\"locked\":true}");

        assertThat(site.guest().post(party.path("/members")).text("code")).isEqualTo("party-locked");
        assertThat(removed.post(party.path("/members")).text("code")).isEqualTo("party-removed");
        leaver.post(party.path("/members"));
        assertThat(leaver.post(party.path("/members")).json().get("members").findValuesAsString("id"))
                .containsExactly(leaver.id());
    }

    @Test
    void aNameThatTheHostGivesHoldsInThePartysRoomsAndStaysTextInTheSpreadsheet() {
        var party = Gathering.of(site, 2);
        Guest member = party.members().get(0);
        party.host().send("PATCH", party.path("/members/" + member.id()), Site.body("name", "=1+\"1\""));
        party.play(site, "knockout", "tictactoe", Map.of());
        party.place(party.games().get(0), Match.xWins());
        party.awaitPhase("over");

        assertThat(site.get("/api/rooms/" + party.games().get(0).get("room").asString())
                        .json()
                        .at("/players/0/name")
                        .asString())
                .isEqualTo("=1+\"1\"");
        assertThat(member.get("/api/me").text("name")).isEqualTo(member.name());
        assertThat(site.get(party.path("/results.csv")).body().lines())
                .hasSize(3)
                .contains("1,\"'=1+\"\"1\"\"\",,2,1,1,2");
    }

    @Test
    void aPhoneHearsOnlyItsOwnPartAndTheWallTheWholeTable() {
        var party = Gathering.of(site, 7);
        Guest last = party.members().get(6);

        try (Socket phone = last.connect();
                Socket wall = site.guest().connect()) {
            assertThat(wall.ask(Map.of("type", "subscribe", "topic", "party:" + party.id()))
                            .at("/state/members"))
                    .hasSize(7);
            assertThat(wall.ask(Map.of("type", "subscribe", "topic", "party-member:" + party.id()))
                            .at("/state/own")
                            .isNull())
                    .isTrue();
            assertThat(verdict(wall.ask(Map.of("type", "subscribe", "topic", "party:" + party.code()))))
                    .isEqualTo("not-found");
            phone.ask(Map.of("type", "subscribe", "topic", "party-member:" + party.id()));
            party.play(site, "deal", "match3", Map.of());

            JsonNode state =
                    phone.take(message -> message.at("/state/own").has("room")).get("state");
            assertThat(state.at("/own/room")).isEqualTo(phone.notice("seated").get("room"));
            assertThat(state.at("/round/standings")).hasSize(5);
            assertThat(state.toString()).doesNotContain(party.members().get(5).id());
        }
        party.stop();
    }

    @Test
    void againMakesOneNewPartyOfTheSamePeopleAndKeepsTheOldResults() {
        var party = Gathering.of(site, 2);
        party.host().send("PATCH", party.path(""), "{\"teams\":2}");
        party.play(site, "knockout", "tictactoe", Map.of());
        assertThat(party.host().post(party.path("/again")).text("code")).isEqualTo("round-playing");
        party.place(party.games().get(0), Match.xWins());
        party.awaitPhase("over");

        JsonNode next = party.host().post(party.path("/again")).json();

        assertThat(party.host().post(party.path("/again")).json()).isEqualTo(next);
        assertThat(next.get("members")).isEqualTo(party.read().get("members"));
        assertThat(column(next, "value").values()).containsExactly(0L, 0L);
        assertThat(party.read().get("next")).isEqualTo(next.get("code"));
        assertThat(party.read().get("teamStandings").findValuesAsString("value"))
                .containsExactly("2.0", "1.0");
        assertThat(party.members().get(0).get("/api/me/parties").json().findValues("code"))
                .containsExactly(next.get("code"));
        assertThat(site.guest().post(party.path("/members")).text("code")).isEqualTo("party-moved");
    }

    @Test
    void aMembershipFollowsAGuestIntoTheirAccountAndLosesItsNameWithThem() {
        var party = Gathering.of(site, 1);
        Guest account = site.guest();
        String credentials = Site.body("name", "Party Goer", "password", "a long enough one", "guestProgress", "bring");
        account.send("POST", "/api/me/account", credentials);

        party.members().get(0).send("POST", "/api/sign-in", credentials);
        assertThat(party.read().at("/members/0/id").asString()).isEqualTo(account.id());
        assertThat(account.get("/api/me/export.json").body()).contains(party.id());
        account.send("DELETE", "/api/me", credentials);

        assertThat(party.read().at("/members/0/deleted").asBoolean()).isTrue();
        assertThat(party.read().toString())
                .doesNotContain(party.members().get(0).name());
    }

    @Test
    void theSitesHostDecidesOnNamesAndOnPartiesAndOldOnesGo() {
        try (var strict = new TestSite(null, "--parlor.free-text-names=false")) {
            Guest host = strict.guest();
            assertThat(host.post("/api/parties", "name", "Rude words").text("code"))
                    .isEqualTo("free-text-names-off");
            JsonNode made = host.post("/api/parties").json();
            String path = "/api/parties/" + made.get("code").asString();
            assertThat(host.post(path + "/members", "name", "Rude words").text("code"))
                    .isEqualTo("free-text-names-off");
            assertThat(host.post(
                                    path + "/members",
                                    "name",
                                    host.get("/api/names/suggestion").text("name"))
                            .status())
                    .isEqualTo(200);

            PartyData data = strict.bean(PartyData.class);
            assertThat(data.cleanSome(strict.now() + Duration.ofDays(89).toMillis()))
                    .isFalse();
            assertThat(data.cleanSome(strict.now() + Duration.ofDays(91).toMillis()))
                    .isTrue();
            assertThat(host.get(path).status()).isEqualTo(404);
            assertThat(strict.bean(JdbcClient.class)
                            .sql("SELECT party_id FROM party_member UNION SELECT party_id FROM party_step")
                            .query()
                            .listOfRows())
                    .isEmpty();
            assertThat(IntStream.range(0, 400).map(guess -> host.get(path).status()))
                    .contains(429);

            strict.restartWith("--parlor.parties=false");
            assertThat(host.post("/api/parties").text("code")).isEqualTo("parties-off");
            assertThat(strict.get("/").body()).doesNotContain("party-banner");
        }
    }
}
