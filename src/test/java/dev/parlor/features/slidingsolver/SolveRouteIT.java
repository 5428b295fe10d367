package dev.parlor.features.slidingsolver;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.games.sliding.Tiles;
import dev.parlor.platform.json.Json;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SolveRouteIT {
    private static final String ROUTE = "/api/sliding/solve";
    private static final String ONE_MOVE_TO_GO = "{\"rows\":2,\"cols\":2,\"tiles\":[1,2,0,3]}";
    private static final List<Integer> HARD = List.of(13, 6, 8, 12, 15, 14, 0, 10, 11, 7, 4, 5, 9, 1, 3, 2);

    private final TestSite site = TestSite.shared();

    @Test
    void aBoardGetsItsShortestSolutionWithoutCredentials() {
        var tiles = List.of(8, 6, 7, 2, 5, 4, 3, 0, 1);

        JsonNode answer = solve(Map.of("rows", 3, "cols", 3, "tiles", tiles));

        assertThat(answer.get("length").asInt()).isEqualTo(31);
        assertThat(answer.get("optimal").asBoolean()).isTrue();
        Tiles position = Tiles.of(3, 3, tiles);
        for (int cell : numbers(answer.get("cells"))) {
            position = position.slide(cell);
        }
        assertThat(position.isSolved()).isTrue();
    }

    @Test
    void aTypedBoardIsRepeatedAsItWasRead() {
        JsonNode answer = solve(Map.of("board", "【１，２，３】【＿，４，５】"));

        assertThat(numbers(answer.get("tiles"))).containsExactly(1, 2, 3, 0, 4, 5);
        assertThat(answer.get("rows").asInt()).isEqualTo(2);
        assertThat(numbers(answer.get("cells"))).containsExactly(4, 5);
    }

    @Test
    void theRestOfAnEarlierAnswerBoundsTheNext() {
        Tiles position = Tiles.of(4, 4, HARD);
        List<Integer> first =
                numbers(solve(Map.of("rows", 4, "cols", 4, "tiles", HARD)).get("cells"));
        for (int done = 5; done < first.size(); done += 5) {
            for (int cell : first.subList(done - 5, done)) {
                position = position.slide(cell);
            }
            var known = first.subList(done, first.size());

            JsonNode next = solve(Map.of("rows", 4, "cols", 4, "tiles", position.numbers(), "known", known));

            assertThat(next.get("length").asInt()).isBetween(1, known.size());
        }
        assertThat(solve(Map.of("board", "1 2 3 / _ 4 5", "known", List.of(99)))
                        .get("length")
                        .asInt())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"board":"1 2 3 / 4 5 5 / 7 8 0"}       | duplicate-tile | [5]
            {"rows":2,"cols":2,"tiles":[1,3,0]}     | missing-tile   | [2]
            {"board":"2 1 3 0"}                     | unsolvable     | ["blank-first"]
            {"board":"1 2\\nq 3"}                   | unreadable     | ["q",2]
            {"rows":11,"cols":2,"tiles":[]}         | bad-size       | [11,2]
            {"board":""}                            | empty          |
            {"tiles":[1,2,0,3]}                     | bad-request    |
            {"rows":2,"cols":2,"tiles":[1,2,"0",3]} | bad-request    |
            not JSON                                | bad-request    |
            """)
    void aFlawIsNamedWithWhatAPageNeedsToSayIt(String body, String code, String arguments) {
        Site.Answer answer = site.send("POST", ROUTE, body);

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.header("Content-Type")).startsWith("application/problem+json");
        assertThat(answer.json().get("code").asString()).isEqualTo(code);
        assertThat(answer.json().path("arguments").toString()).isEqualTo(arguments == null ? "" : arguments);
    }

    @Test
    void aFloodIsQueuedOrRefusedWhileARoomPlaysOn() throws Exception {
        var limits = Solver.Limits.standard();
        int excess = 20;
        var release = new CompletableFuture<Void>();
        var clients = Executors.newCachedThreadPool();
        var answers = new ExecutorCompletionService<Site.Answer>(clients);
        try (var socket = site.guest().connect()) {
            IntStream.range(0, limits.threads()).forEach(thread -> occupyAThreadUntil(release));
            for (int request = 0; request < limits.queue() + excess; request++) {
                var unused = answers.submit(() -> site.send("POST", ROUTE, ONE_MOVE_TO_GO));
            }

            for (int refused = 0; refused < excess; refused++) {
                Site.Answer answer = answers.take().get();
                assertThat(answer.status()).isEqualTo(429);
                assertThat(answer.json().get("code").asString()).isEqualTo("rate-limited");
            }
            String room = socket.open("tictactoe", "local");
            assertThat(verdict(socket.play(room, Map.of("type", "place", "cell", 4))))
                    .isEqualTo("step");
            release.complete(null);
            for (int queued = 0; queued < limits.queue(); queued++) {
                assertThat(numbers(answers.take().get().json().path("cells"))).containsExactly(3);
            }
        } finally {
            release.complete(null);
            clients.shutdown();
        }
    }

    @Test
    void oneAddressMayAskOnlySoOften() {
        try (var limited = new TestSite(null)) {
            Site.Answer refusal = Stream.generate(() -> limited.send("POST", ROUTE, ONE_MOVE_TO_GO))
                    .limit(1_000)
                    .filter(answer -> answer.status() != 200)
                    .findFirst()
                    .orElseThrow();

            assertThat(refusal.status()).isEqualTo(429);
            assertThat(refusal.body()).contains("too many solver requests");
        }
    }

    /** What follows an answer runs on the solver's thread, unless the answer came first; then it tries again. */
    private void occupyAThreadUntil(CompletableFuture<Void> release) {
        Thread tester = Thread.currentThread();
        var held = new CompletableFuture<Boolean>();
        var unused = site.bean(Solver.class)
                .solve(Socket.newId(), Tiles.of(4, 4, HARD), List.of())
                .whenComplete((found, failure) -> {
                    boolean onSolver = !Thread.currentThread().equals(tester);
                    held.complete(onSolver);
                    if (onSolver) {
                        release.join();
                    }
                });
        if (!held.join()) {
            occupyAThreadUntil(release);
        }
    }

    private JsonNode solve(Map<String, ?> body) {
        return site.send("POST", ROUTE, Json.write(body)).json();
    }

    private static List<Integer> numbers(JsonNode list) {
        return list.valueStream().map(JsonNode::asInt).toList();
    }
}
