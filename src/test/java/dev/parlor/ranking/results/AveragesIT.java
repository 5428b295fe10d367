package dev.parlor.ranking.results;

import static dev.parlor.support.Socket.eventIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.platform.json.Json;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.ranking.boards.Leaderboards;
import dev.parlor.rooms.runtime.ResultRecorder;
import dev.parlor.support.Admin;
import dev.parlor.support.Guest;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Ranked sliding runs over a real socket. Real time adds to each, so averages are checked against the stored times. */
class AveragesIT {
    private static final String BOARD = "sliding-3x3-ao5";
    private static final long DAY_MS = Duration.ofDays(1).toMillis();

    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest();
    private final Socket socket = player.connect();

    @BeforeEach
    void keepClearOfMidnight() {
        if (DAY_MS - site.now() % DAY_MS < Duration.ofHours(1).toMillis()) {
            site.skip(Duration.ofHours(1));
        }
    }

    @AfterEach
    void disconnect() {
        socket.close();
    }

    @Test
    void fiveSolvesMakeAnAverageInEveryPeriodAndAHistory() {
        Run fastest = begin();
        long best = fastest.solveAfter(20);
        long sum = solveIn(100) + solveIn(200) + solveIn(300);
        assertThat(standing(BOARD, "all")).isEmpty();

        long worst = solveIn(900);

        for (String period : List.of("all", "month", "week", "day")) {
            assertThat(average(period)).contains(meanOfThree(sum));
        }
        JsonNode single = standing("sliding-3x3", "all").orElseThrow();
        assertThat(single.get("value").asLong()).isEqualTo(best);
        assertThat(single.get("tiebreak").asInt()).isEqualTo(fastest.cells.size());
        assertThat(single.get("room").asString()).isEqualTo(fastest.room);
        JsonNode history = history();
        assertThat(history.get("bestMs").asLong()).isEqualTo(best);
        assertThat(history.get("bestTiebreak").asInt()).isBetween(16, fastest.cells.size());
        assertThat(history.at("/averageOf5/latestMs").asLong()).isEqualTo(meanOfThree(sum));
        assertThat(history.at("/averageOf12/bestMs").isNull()).isTrue();
        assertThat(history.at("/latest/4/timeMs").asLong()).isEqualTo(worst);
        assertThat(player.get("/leaderboards/" + BOARD + "?player=" + player.id())
                        .body())
                .containsPattern(">3:\\d\\d\\.\\d{3}<");
    }

    @Test
    void aStruckRunCountsAsTheWorstAndTheNextBestTakesItsPlace() {
        Run fastest = begin();
        fastest.solveAfter(20);
        long next = solveIn(100);
        long sum = solveIn(200) + solveIn(300) + solveIn(400);

        Admin.of(site).act("strike", "room", fastest.room);

        assertThat(average("day")).contains(meanOfThree(sum));
        assertThat(standing("sliding-3x3", "all").orElseThrow().get("value").asLong())
                .isEqualTo(next);
    }

    @Test
    void runsOfTwoPlayersMakeNoAverageOnceTheyAreMerged() {
        Guest account = site.guest();
        String code =
                URI.create(account.post("/api/me/sign-in-link").text("link")).getFragment();
        IntStream.range(0, 4).forEach(run -> solveIn(20));
        player.post("/api/sign-in/link", "code", code, "guestProgress", "bring");

        // A fifth attempt, even one that fails, would complete an average.
        site.bean(GroupCommit.class)
                .submit(() -> site.bean(ResultRecorder.class)
                        .beginAttempt(
                                "own",
                                account.id(),
                                site.bean(Leaderboards.class).board(BOARD),
                                site.now()))
                .join();

        JsonNode history = account.get("/api/me/history/" + BOARD).json();
        assertThat(history.get("attempts").asInt()).isEqualTo(5);
        assertThat(history.get("averageOf5").valueStream()).noneMatch(JsonNode::isNumber);
        assertThat(account.ownRow("sliding-3x3", "all")).isPresent();
        assertThat(account.ownRow(BOARD, "all")).isEmpty();
    }

    @Test
    void aRunGivenUpIsTheWorstButADealHandedBackAndPracticeAreNoRuns() {
        solveIn(20);
        long sum = solveIn(100) + solveIn(200);
        socket.play(
                socket.create("sliding", "ranked", Map.of("rows", 3))
                        .get("room")
                        .asString(),
                "resign");
        new Run(socket.create("sliding", "practice", Map.of("rows", 3))).solveAfter(10);
        socket.play(begin().room, "resign");
        sum += solveIn(900);

        assertThat(average("all")).contains(meanOfThree(sum));
        assertThat(history().get("attempts").asInt()).isEqualTo(5);
        assertThat(history().get("successes").asInt()).isEqualTo(4);
    }

    @Test
    void runsThatAreLeftOpenOrHelpedVoidAnAverageUntilOneIsSolved() {
        solveIn(20);
        Run leftOpen = begin();
        long sum = solveIn(100);
        Run helped = begin();
        socket.play(helped.room, Map.of("type", "take-help", "help", "hint"));
        helped.solveAfter(10);
        sum += solveIn(200);
        assertThat(average("all")).isEmpty();

        sum += leftOpen.solveAfter(50);

        assertThat(average("all")).contains(meanOfThree(sum));
    }

    @Test
    void aDealThatIsOnlyLookedAtBecomesAFailedRun() {
        socket.create("sliding", "ranked", Map.of("rows", 3));

        site.skip(Duration.ofSeconds(15));
        socket.event("clock-started");

        assertThat(history().at("/latest/0/timeMs").isNull()).isTrue();
    }

    @Test
    void anAverageCountsForADayOnlyIfAllItsRunsBeganThatDay() {
        solveIn(20);
        site.skip(Duration.ofDays(1));
        long sum = solveIn(100) + solveIn(200) + solveIn(300);
        solveIn(900);

        assertThat(average("all")).contains(meanOfThree(sum));
        assertThat(average("day")).isEmpty();
    }

    @Test
    void aHistoryNeedsItsPlayerAndABoardOfAverages() {
        assertThat(site.get("/api/me/history/" + BOARD).status()).isEqualTo(401);
        assertThat(player.get("/api/me/history/tictactoe").status()).isEqualTo(404);
        assertThat(history().get("attempts").asInt()).isZero();
    }

    private static long meanOfThree(long sum) {
        return Math.round(sum / 3.0);
    }

    private long solveIn(int seconds) {
        return begin().solveAfter(seconds);
    }

    private Run begin() {
        site.skip(Duration.ofSeconds(1));
        return new Run(socket.create("sliding", "ranked", Map.of("rows", 3)));
    }

    private JsonNode history() {
        return player.get("/api/me/history/" + BOARD).json();
    }

    private Optional<Long> average(String period) {
        return standing(BOARD, period).map(entry -> entry.get("value").asLong());
    }

    private Optional<JsonNode> standing(String board, String period) {
        return player.get("/api/leaderboards/" + board + "?around=me&period=" + period)
                .json()
                .get("entries")
                .valueStream()
                .filter(entry -> entry.at("/player/id").asString().equals(player.id()))
                .findFirst();
    }

    /** A run whose first slide has started the clock. */
    private final class Run {
        final String room;
        final List<Integer> cells;

        Run(JsonNode snapshot) {
            room = snapshot.get("room").asString();
            cells = site.send("POST", "/api/sliding/solve", Json.write(snapshot.get("view")))
                    .json()
                    .get("cells")
                    .valueStream()
                    .map(JsonNode::asInt)
                    .toList();
            socket.answerTo(slide(cells.get(0)));
        }

        /** Returns the stored time. */
        long solveAfter(int seconds) {
            site.skip(Duration.ofSeconds(seconds));
            List<String> ids = cells.stream().skip(1).map(this::slide).toList();
            JsonNode last = socket.answerTo(ids.get(ids.size() - 1));
            return eventIn(last, "solved").get("timeMs").asLong();
        }

        private String slide(int cell) {
            return socket.send(Map.of("type", "play", "room", room, "command", Map.of("type", "slide", "cell", cell)));
        }
    }
}
