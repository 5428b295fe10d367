package dev.parlor.engine.race;

import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Match3Player;
import dev.parlor.support.Racers;
import dev.parlor.support.Socket;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RaceTest {
    private static final Map<String, Integer> SMALL = Map.of("rows", 3, "cols", 3);

    private final TestSite site = TestSite.shared();

    @Test
    void nobodySeesTheDealUntilBothAreReadyAndTheCountdownIsOver() {
        try (var race = Racers.on(site, "sliding", SMALL)) {
            assertThat(verdict(race.play(0, Map.of("type", "ready")))).isEqualTo("step");
            assertThat(verdict(race.play(0, Map.of("type", "ready")))).isEqualTo("illegal-move");
            site.skip(Duration.ofMinutes(1));
            assertThat(verdict(race.play(0, slide(0)))).isEqualTo("not-your-turn");
            assertThat(race.snapshot(0).get("view").toString()).isEqualTo("{\"ready\":[true,false],\"startsAt\":null}");
            assertThat(race.guests()
                            .get(0)
                            .get("/api/rooms/" + race.room() + "/steps")
                            .body())
                    .doesNotContain("tiles");

            JsonNode both = race.play(1, Map.of("type", "ready"));
            long startsAt = eventIn(both, "countdown-began").get("startsAt").asLong();
            assertThat(startsAt).isEqualTo(both.get("at").asLong() + Race.COUNTDOWN_MS);
            assertThat(both.toString()).doesNotContain("tiles");
            site.skip(Duration.ofMillis(Race.COUNTDOWN_MS));

            JsonNode started = race.sockets().get(1).event("started");
            assertThat(started.get("at").asLong()).isGreaterThanOrEqualTo(startsAt);
            assertThat(started.get("boards")).containsExactly(race.board(0), race.board(0));
            assertThat(race.board(1).get("startedAt")).isEqualTo(started.get("at"));
        }
    }

    @Test
    void theFirstToSolveWinsARatedGameAndARematchCarriesTheScoreOn() {
        try (var race = Racers.on(site, "sliding", SMALL).start()) {
            JsonNode deal = race.board(0);
            int first = Solo.solution(site, deal).get(0);
            race.play(0, slide(first));
            JsonNode seen = race.sockets().get(1).event("slid");
            assertThat(List.of(seen.get("seat").asInt(), seen.get("cell").asInt()))
                    .containsExactly(0, first);
            assertThat(race.board(1)).isEqualTo(deal);
            assertThat(race.snapshot(1).at("/view/boards/0"))
                    .isEqualTo(race.board(0))
                    .isNotEqualTo(deal);

            JsonNode end = eventIn(race.solve(1), "finished");
            assertThat(end.toString()).isEqualTo("{\"type\":\"finished\",\"winner\":1,\"reason\":\"solved\"}");
            assertThat(verdict(race.play(0, slide(first)))).isEqualTo("game-over");
            JsonNode results = results(race);
            assertThat(results.get("board").asString()).isEqualTo("sliding-race");
            assertThat(results.at("/seats/1/ratingAfter").asInt()).isGreaterThan(1500);
            assertThat(race.guests()
                            .get(1)
                            .get("/api/me/history/sliding-3x3-ao5")
                            .json()
                            .get("attempts")
                            .asInt())
                    .isZero();

            race.play(0, Map.of("type", "rematch"));
            String next = eventIn(race.play(1, Map.of("type", "rematch")), "rematched")
                    .get("room")
                    .asString();
            JsonNode rematch = race.sockets().get(1).join(next);
            assertThat(rematch.at("/series/wins/" + rematch.get("seat")).asInt())
                    .isOne();
            assertThat(rematch.at("/view/ready").toString()).isEqualTo("[false,false]");
        }
    }

    @Test
    void aRaceTakesNoHelp() {
        try (var race = Racers.on(site, "sliding", SMALL).start()) {
            race.play(0, slide(Solo.solution(site, race.board(0)).get(0)));
            assertThat(verdict(race.play(0, Map.of("type", "undo")))).isEqualTo("illegal-move");
            assertThat(verdict(race.play(0, Map.of("type", "take-help", "help", "hint"))))
                    .isEqualTo("illegal-move");
        }
    }

    @Test
    void theSameSwapsBringTheSameGemsWhoeverIsAheadAndEqualScoresDraw() {
        try (var race = Racers.on(site, "match3", Map.of()).start()) {
            for (int seat : List.of(0, 0, 1, 0, 1, 1)) {
                assertThat(verdict(race.swap(seat))).isEqualTo("step");
            }
            assertThat(race.board(1).get("gems")).isEqualTo(race.board(0).get("gems"));
            site.skip(Duration.ofSeconds(121));
            assertThat(race.snapshot(0).get("result").toString()).isEqualTo("{\"winner\":null,\"reason\":\"draw\"}");
        }
    }

    @Test
    void untilTheEndARivalAndASpectatorLearnOnlyTheScoreAndTheCellsCleared() {
        try (var race = Racers.on(site, "match3", Map.of()).start()) {
            JsonNode own = race.swap(0);
            JsonNode told = race.sockets().get(1).take(message -> eventIn(message, "cleared") != null);
            assertThat(told.get("events"))
                    .containsExactlyElementsOf(own.get("events")
                            .valueStream()
                            .filter(event -> event.get("type").asString().equals("cleared"))
                            .toList());
            String address = "/api/rooms/" + race.room();
            for (JsonNode snapshot : List.of(race.snapshot(1), site.get(address).json())) {
                JsonNode rival = snapshot.at("/view/boards/0");
                assertThat(rival.get("gems")).hasSize(64).allMatch(JsonNode::isNull);
                assertThat(rival.has("hint")).isFalse();
                assertThat(rival.get("score")).isEqualTo(race.board(0).get("score"));
            }
            assertThat(site.get(address + "/steps").body())
                    .doesNotContain("spawned", "swapped", "hint")
                    .doesNotContainPattern("\"gems\":\\[\\d");

            site.skip(Duration.ofSeconds(121));
            JsonNode end = site.get(address).json();
            assertThat(end.get("result").toString()).isEqualTo("{\"winner\":0,\"reason\":\"timeout\"}");
            assertThat(end.at("/view/boards/0")).isEqualTo(race.board(0));
            assertThat(site.get(address + "/steps").body()).contains("spawned");
            assertThat(site.get(address + "?version=" + own.get("version"))
                            .json()
                            .at("/view/boards/0/gems"))
                    .isEqualTo(race.board(0).get("gems"));
            assertThat(results(race).get("board").asString()).isEqualTo("match3-race");
        }
    }

    @Test
    void theTwoMinutesBeginAtTheStartHoweverLongTheWait() {
        try (var race = Racers.on(site, "match3", Map.of())) {
            site.skip(Duration.ofMinutes(10));
            JsonNode view = race.start().snapshot(0).get("view");
            assertThat(view.at("/boards/0/readyAt").asLong()
                            - view.get("startsAt").asLong())
                    .isEqualTo(800);
            assertThat(view.at("/boards/1/endsAt").asLong()
                            - view.at("/boards/0/readyAt").asLong())
                    .isEqualTo(120_000);
        }
    }

    @Test
    void aSwapThatIsHeldForItsPaceDoesNotHoldTheOthers() {
        try (var race = Racers.on(site, "match3", Map.of()).start()) {
            JsonNode first = race.swap(0);
            Socket eager = race.sockets().get(0);
            String held = eager.send(
                    Map.of("type", "play", "room", race.room(), "command", Match3Player.hinted(race.board(0))));
            assertThat(verdict(race.play(1, Match3Player.hinted(race.board(1)))))
                    .isEqualTo("step");
            JsonNode second = eager.answerTo(held);
            assertThat(second.get("at").asLong())
                    .isGreaterThanOrEqualTo(
                            eventIn(first, "swapped").get("readyAt").asLong());
        }
    }

    @Test
    void quickMatchPairsOptionsThatMeanTheSameAndCallsOffARaceThatNobodyStarts() {
        try (Socket first = site.guest().connect();
                Socket other = site.guest().connect();
                Socket second = site.guest().connect()) {
            JsonNode waiting = first.create("sliding", "race", Map.of("quick", true));
            String room = waiting.get("room").asString();
            assertThat(waiting.get("seating").asString()).isEqualTo("quick-match");
            assertThat(waiting.has("code")).isFalse();
            assertThat(verdict(other.join(room))).isEqualTo("locked");
            for (var options : List.of(Map.of("quick", true, "rows", 5), Map.of("rows", 4))) {
                assertThat(other.create("sliding", "race", options)
                                .get("status")
                                .asString())
                        .isEqualTo("waiting");
            }

            JsonNode paired = second.create("sliding", "race", Map.of("cols", 4, "rows", 4, "quick", true));
            assertThat(paired.get("room").asString()).isEqualTo(room);
            first.play(room, "ready");
            site.skip(Duration.ofSeconds(31));
            assertThat(first.watch(room).at("/result/reason").asString()).isEqualTo("aborted");
        }
    }

    @Test
    void theWinCanBeClaimedFromARivalWhoHasGone() {
        try (var race = Racers.on(site, "sliding", SMALL).start()) {
            race.sockets().get(0).drain();
            race.sockets().get(1).close();
            race.sockets()
                    .get(0)
                    .take(message -> !message.at("/presence/1/connected").asBoolean(true));
            site.skip(Duration.ofSeconds(61));
            assertThat(eventIn(race.play(0, Map.of("type", "claim")), "finished")
                            .get("reason")
                            .asString())
                    .isEqualTo("abandoned");
        }
    }

    @Test
    void aSizeThatNoPuzzleHasIsRefused() {
        try (Socket socket = site.guest().connect()) {
            assertThat(verdict(socket.create("sliding", "race", Map.of("rows", 11, "quick", true))))
                    .isEqualTo("bad-request");
            assertThat(socket.create("match3", "race", Map.of("quick", "yes"))
                            .get("message")
                            .asString())
                    .isEqualTo("options.quick must be true or false");
        }
    }

    private JsonNode results(Racers race) {
        return site.get("/api/rooms/" + race.room() + "/results").json();
    }

    private static Map<String, ?> slide(int cell) {
        return Map.of("type", "slide", "cell", cell);
    }
}
