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
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PartyRoundsTest {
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
    void everybodyGetsTheSameDealAndSeesNoOtherBoardUntilTheRoundIsOver() {
        var party = Gathering.of(site, 3);
        Guest solver = party.members().get(0);
        Guest slow = party.members().get(1);
        Guest idle = party.members().get(2);
        party.play(site, "deal", "sliding", Map.of("rows", 3));
        String solved = party.roomOf(solver);
        String unsolved = party.roomOf(slow);
        Guest late = party.admit(site.guest());

        try (Socket first = solver.connect();
                Socket second = slow.connect()) {
            JsonNode view = first.join(solved).get("view");
            assertThat(List.of(
                            second.join(unsolved),
                            late.get("/api/rooms/" + party.roomOf(late)).json()))
                    .allSatisfy(other ->
                            assertThat(other.at("/view/tiles")).hasSize(9).isEqualTo(view.get("tiles")));
            second.play(
                    unsolved,
                    Map.of("type", "slide", "cell", Solo.solution(site, view).get(0)));
            long timeMs = Socket.eventIn(Solo.solve(site, first, solved, view), "finished")
                    .get("score")
                    .asLong();

            assertThat(column(party.round(), "value")).containsEntry(solver.id(), timeMs);
            assertThat(verdict(second.watch(solved))).isEqualTo("locked");
            for (String path : List.of("", "/steps", "?version=1", "/results")) {
                assertThat(party.host().get("/api/rooms/" + solved + path).status())
                        .as(path)
                        .isEqualTo(403);
            }
            assertThat(party.read().toString()).doesNotContain("seed", "tiles");
            site.skip(Duration.ofMinutes(10));
            assertThat(second.event("finished").get("reason").asString()).isEqualTo("timeout");
        }

        assertThat(column(party.awaitPhase("over"), "rank"))
                .isEqualTo(Map.of(solver.id(), 1L, slow.id(), 2L, idle.id(), 3L, late.id(), 3L));
        assertThat(column(party.read(), "value"))
                .isEqualTo(Map.of(solver.id(), 4L, slow.id(), 3L, idle.id(), 0L, late.id(), 0L));
        assertThat(site.get("/api/rooms/" + solved + "/results").text("unranked"))
                .isEqualTo("party");
        assertThat(solver.ownRow("sliding-3x3", "all")).isEmpty();
        assertThat(idle.notices()).isEmpty();
    }

    @Test
    void theSameSwapsScoreTheSameAndTheRoundEndsWhenAllAreDone() {
        var party = Gathering.of(site, 2);
        party.play(site, "deal", "match3", Map.of());

        List<Long> scores = party.members().stream()
                .map(member -> member.once(socket -> Solo.followHints(socket, party.roomOf(member)))
                        .at("/result/score")
                        .asLong())
                .toList();

        assertThat(scores.get(0)).isPositive().isEqualTo(scores.get(1));
        assertThat(column(party.awaitPhase("over"), "value").values()).containsOnly(scores.get(0));
        assertThat(party.members().get(0).get("/api/me/progress/match3").json())
                .isEqualTo(site.guest().get("/api/me/progress/match3").json());
    }

    @Test
    void aBirdInFlightAtTheEndStillLands() {
        var party = Gathering.of(site, 2);
        party.play(site, "deal", "slingshot", Map.of());
        List<String> rooms = party.members().stream().map(party::roomOf).toList();
        var launch = Map.of("type", "launch", "pull", List.of(-140, 40));

        party.members().get(0).once(socket -> socket.play(rooms.get(0), launch));
        site.skip(Duration.ofSeconds(15));
        party.members().get(1).once(socket -> socket.play(rooms.get(1), launch));
        JsonNode round = party.stop();

        assertThat(column(round, "rank").values()).containsExactly(1L, 1L);
        assertThat(site.get("/api/rooms/" + rooms.get(1)).json().get("view"))
                .isEqualTo(site.get("/api/rooms/" + rooms.get(0)).json().get("view"));
    }

    @ParameterizedTest
    @CsvSource({"deal, sliding", "arena, tictactoe"})
    void aPartysRoomTakesResignButNoCommandThatWouldReplaceIt(String format, String game) {
        var party = Gathering.of(site, 2);
        party.play(site, format, game, Map.of());
        Guest member = party.members().get(0);
        String room = party.roomOf(member);

        try (Socket socket = member.connect()) {
            Supplier<Stream<String>> verdicts = () -> Stream.of("abort", "restart", "rematch", "free-seat")
                    .map(command -> verdict(socket.play(room, command)));
            assertThat(verdicts.get()).containsOnly("illegal-move");
            assertThat(Socket.eventIn(socket.play(room, "resign"), "finished")
                            .get("reason")
                            .asString())
                    .isEqualTo("resigned");
            assertThat(verdicts.get()).containsOnly("illegal-move");
            assertThat(verdict(socket.create(game, "party", Map.of("party", party.id(), "round", 1, "clock", "1+0"))))
                    .isEqualTo("bad-request");
        }
        party.stop();
    }

    @Test
    void anArenaPairsAtOnceCountsEveryEndThatWasToldAndMovesNoRating() {
        var party = Gathering.of(site, 3);
        party.play(site, "arena", "tictactoe", Map.of("clock", "3+0"));
        JsonNode first = party.games().get(0);
        Guest winner = party.member(first.at("/players/0"));

        party.place(first, Match.xWins());

        assertThat(column(party.round(), "value")).containsEntry(winner.id(), 2L);
        JsonNode second = awaitValue(party::games, games -> games.size() == 2).get(1);
        assertThat(second.get("players").findValuesAsString("id"))
                .contains(party.members().get(2).id());
        party.host().post(party.path("/rounds/1/end"));
        party.host().post(party.path("/rounds/1/end"));
        party.place(second, Match.draw());
        assertThat(column(party.awaitPhase("over"), "value").values().stream()
                        .mapToLong(points -> points)
                        .sum())
                .isEqualTo(4);
        assertThat(party.games()).hasSize(2);
        assertThat(winner.ownRow("tictactoe", "all")).isEmpty();
    }

    @Test
    void aNoShowForfeitsAndIsPausedUntilTheySayThatTheyAreBack() {
        var party = Gathering.of(site, 2);
        party.play(site, "arena", "gomoku", Map.of());
        JsonNode game = party.games().get(0);
        Guest absent = party.member(game.at("/players/1"));
        party.place(game, 112);

        site.skip(Duration.ofSeconds(20));

        assertThat(awaitValue(party::games, games -> games.get(0).has("result"))
                        .get(0)
                        .get("result")
                        .toString())
                .isEqualTo("{\"winner\":0,\"reason\":\"no-show\"}");
        assertThat(party.read()
                        .get("members")
                        .valueStream()
                        .filter(member -> member.has("paused"))
                        .map(party::member))
                .containsExactly(absent);
        assertThat(absent.send("PATCH", party.path("/members/" + absent.id()), "{\"sitsOut\":false}")
                        .status())
                .isEqualTo(204);
        party.roomOf(absent);
        assertThat(column(party.stop(), "value").values()).containsExactlyInAnyOrder(2L, 0L);
    }

    @Test
    void aKnockoutReplaysADrawEndsOnTimeAndLetsARemovedMemberLose() {
        var party = Gathering.of(site, 3);
        List<Guest> seeds = party.members();
        party.play(site, "knockout", "tictactoe", Map.of());
        party.place(party.games().get(0), Match.draw());
        JsonNode again = awaitValue(party::games, games -> games.size() == 2).get(1);
        assertThat(party.member(again.at("/players/0"))).isEqualTo(seeds.get(2));

        int[] cells = Match.draw();
        for (int turn = 0; turn < cells.length; turn++) {
            site.skip(Duration.ofSeconds(turn == 3 ? 15 : 0));
            seeds.get(2 - turn % 2).place(again.get("room").asString(), cells[turn]);
        }
        party.roomOf(seeds.get(0));
        party.host().send("DELETE", party.path("/members/" + seeds.get(0).id()), "");

        JsonNode round = party.awaitPhase("over");
        assertThat(round.at("/bracket/0/1/onTime").asBoolean()).isTrue();
        assertThat(column(round, "rank"))
                .isEqualTo(Map.of(seeds.get(2).id(), 1L, seeds.get(1).id(), 2L));
    }

    @Test
    void theProgrammePlaysEveryFormatByItselfAndEndsOnThePodium() {
        var party = Gathering.of(site, 2);

        assertThat(party.host().post(party.path("/programme")).status()).isEqualTo(204);
        assertThat(party.host().post(party.path("/programme")).text("code")).isEqualTo("round-playing");
        JsonNode end = awaitValue(
                () -> {
                    site.skip(Duration.ofSeconds(20));
                    return party.read();
                },
                state -> state.get("closed").asBoolean());

        assertThat(end.get("rounds")
                        .valueStream()
                        .map(round -> round.get("format").asString() + " "
                                + round.get("game").asString()))
                .containsExactly(
                        "deal match3", "arena tictactoe", "deal sliding", "deal slingshot", "knockout tictactoe");
        assertThat(end.has("programme")).isFalse();
    }

    @Test
    void aRoundGetsDowntimeBack() {
        var party = Gathering.of(site, 2);
        party.begin("arena", "tictactoe", Map.of(), 600);
        site.skip(Duration.ofSeconds(5));
        String room = party.roomOf(party.members().get(0));
        long until = party.round().get("until").asLong();

        site.close();
        site.skip(Duration.ofHours(1));
        site.start();

        assertThat(party.round().get("until").asLong() - until).isBetween(3_600_000L, 3_700_000L);
        party.place(party.games().get(0), Match.xWins());
        assertThat(party.games().get(0).get("room").asString()).isEqualTo(room);
        assertThat(column(party.stop(), "value").values()).containsExactlyInAnyOrder(2L, 0L);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{'format':'relay','game':'sliding','seconds':60} | format must be one of",
                "{'format':'deal','game':'gomoku','seconds':60} | game must be one of [match3, sliding, slingshot]",
                "{'format':'arena','game':'sliding','seconds':60} | game must be one of [tictactoe",
                "{'format':'deal','game':'sliding','seconds':9} | seconds must be from 10 to 3600",
                "{'format':'arena','game':'gomoku'} | seconds must be from 10 to 3600",
                "{'format':'deal','game':'sliding','seconds':60,'options':{'rows':11}} | 11",
                "{'format':'deal','game':'sliding','seconds':60,'options':[]} | options must be an object",
                "{'format':'knockout','game':'gomoku','options':{'clock':'3d'}} | options.clock",
                "{'format':'knockout','game':'gomoku','options':{'clock':'soon'}} | options.clock"
            })
    void aRoundThatCannotBePlayedIsRefusedWithItsCause(String body, String cause) {
        var party = Gathering.of(site, 0);

        Site.Answer answer = party.host().send("POST", party.path("/rounds"), body.replace('\'', '"'));

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.text("detail")).contains(cause);
        assertThat(party.read().get("rounds")).isEmpty();
    }
}
