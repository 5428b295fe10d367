package dev.parlor.faults;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.support.Guest;
import dev.parlor.support.JarSite;
import dev.parlor.support.Match;
import dev.parlor.support.Nginx;
import dev.parlor.support.Postgres;
import dev.parlor.support.Programs;
import dev.parlor.support.RedisServer;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The real jar twice, behind nginx, on PostgreSQL and Redis. Each fault falls among games in progress. */
@Tag("long")
class ClusterFaultsIT {
    private static final int PAIRS = 8;

    private static Postgres postgres;
    private static String database;
    private static Wire wire;
    private static RedisServer redis;
    private static JarSite first;
    private static JarSite second;
    private static Nginx proxy;

    @BeforeAll
    static void start() throws IOException {
        postgres = new Postgres();
        wire = new Wire(postgres.port);
        redis = new RedisServer();
        database = postgres.newDatabase();
        var settings = new ArrayList<>(Postgres.settings(wire.port(), database));
        settings.addAll(redis.settings());
        settings.add("--parlor.limits.enabled=false");
        // Both at once, as on an empty database they may well be.
        var starting = CompletableFuture.supplyAsync(
                () -> new JarSite(settings.toArray(String[]::new)), task -> new Thread(task).start());
        second = new JarSite(settings.toArray(String[]::new));
        first = starting.join();
        proxy = new Nginx(first, second);
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable part : Arrays.asList(proxy, first, second, redis, wire, postgres)) {
            if (part != null) {
                part.close();
            }
        }
    }

    @Test
    void thePlayersOfAKilledServerCarryOnAtTheOther() {
        try (var load = new Load(PAIRS, proxy)) {
            load.longestWait();
            first.kill();
            load.awaitWholeGame();
            System.out.printf("After kill -9, every game went on within %d ms%n", load.longestWait());
        } finally {
            first.start();
        }
    }

    @Test
    void aDailyAttemptThatEndedJustBeforeAKillCounts() throws SQLException {
        Guest player = first.guest();
        try (Socket socket = player.connect();
                Connection holder = transaction();
                var lock = holder.createStatement()) {
            String room = socket.open("sliding", "daily");
            lock.execute("SELECT * FROM daily_attempt WHERE room_id = '" + room + "' FOR UPDATE");
            socket.play(room, "resign");
            // The end is stored, and its parent is kept waiting until the server has died.
            first.kill();
            holder.rollback();
        } finally {
            first.start();
        }

        JsonNode today = await().atMost(Site.PATIENCE)
                .until(() -> player.at(second).get("/api/daily"), answer -> answer.status() == 200)
                .json();
        assertThat(today.findValues("attempt"))
                .singleElement()
                .satisfies(
                        attempt -> assertThat(attempt.get("status").asString()).isEqualTo("given-up"));
    }

    @Test
    void aRollingRestartDropsNoGame() {
        try (var load = new Load(2, proxy)) {
            for (JarSite server : List.of(first, second)) {
                server.stop();
                assertThat(server.log()).doesNotContain("Error creating bean", "NullPointerException");
                server.start();
                load.awaitWholeGame();
            }
            System.out.printf("In a rolling restart, the longest wait was %d ms%n", load.longestWait());
        }
    }

    @Test
    void withoutRedisNobodyMissesAStep() {
        try (var load = new Load(PAIRS, first, second)) {
            redis.close();
            try {
                load.awaitWholeGame();
                System.out.printf("Without Redis, the longest wait was %d ms%n", load.longestWait());
                try (var match = Match.between(first.guest(), second.guest())) {
                    match.play(Match.xWins());
                    match.x().play(match.room(), "rematch");
                    assertThat(match.o().notice("rematch").get("room").asString())
                            .isEqualTo(match.room());
                }
            } finally {
                redis.start();
            }
            await().atMost(Site.PATIENCE)
                    .until(() -> first.log().contains("Redis is back")
                            && second.log().contains("Redis is back"));
            load.awaitWholeGame();
        }
    }

    @Test
    void whileTheDatabaseIsDownPlayersAreRefusedAndTheirClocksStand() {
        try (var load = new Load(PAIRS, first, second);
                var match = Match.between(first.guest(), second.guest())) {
            match.play(4, 0);
            postgres.crash();
            try {
                load.awaitRefusal();
                assertThat(verdict(match.x().play(match.room(), Match.place(1))))
                        .isEqualTo("unavailable");
                long since = System.nanoTime();
                await().atMost(Site.PATIENCE)
                        .until(() -> first.get("/actuator/health/readiness").status() == 503
                                // Shorter than two heartbeats, a gap is no outage.
                                && System.nanoTime() - since > TimeUnit.SECONDS.toNanos(5));
            } finally {
                postgres.start();
            }
            load.awaitWholeGame();

            assertThat(match.snapshot().at("/view/board").asString()).isEqualTo("O...X....");
            assertThat(match.o().event("resumed").get("gapMs").asLong()).isGreaterThan(5_000);
        }
    }

    @Test
    void aCommitWhoseAnswerIsLostIsNeitherDroppedNorAppliedTwice() {
        try (var load = new Load(2, first, second);
                var match = Match.between(first.guest(), second.guest())) {
            match.play(0, 3, 1, 4);
            var winningMove =
                    Map.of("type", "play", "id", "lost-answer", "room", match.room(), "command", Match.place(2));
            wire.loseAnswerToCommitOf("lost-answer");

            assertThat(verdict(match.x().ask(winningMove))).isEqualTo("unavailable");
            assertThat(wire.answersLost).hasValue(1);
            JsonNode resent = await().atMost(Site.PATIENCE)
                    .until(
                            () -> match.x().ask(winningMove),
                            answer -> !verdict(answer).equals("unavailable"));

            assertThat(verdict(resent)).isEqualTo("snapshot");
            assertThat(resent.at("/result/winner").asInt()).isZero();
            assertThat(match.o().event("finished").get("winner").asInt()).isZero();
            assertThat(first.get("/api/rooms/" + match.room() + "/results")
                            .json()
                            .at("/seats/0/standing/wins")
                            .asInt())
                    .isEqualTo(1);
            load.awaitWholeGame();
        }
    }

    @Test
    void aServerThatFreezesWithTheHeartbeatLockedCostsTheOtherOnlyAMoment() throws SQLException {
        try (var load = new Load(2, second);
                Connection holder = transaction();
                var lock = holder.createStatement()) {

            lock.execute("SELECT * FROM heartbeat FOR UPDATE");
            await().atMost(Site.PATIENCE).until(() -> sessions("wait_event_type = 'Lock'") == 2);
            signal("STOP", first);
            try {
                // The frozen server gets the row now, or after the other's beat, and never lets it go.
                holder.rollback();
                load.longestWait();
                await().atMost(Site.PATIENCE).until(() -> sessions("application_name = 'parlor-writer'") == 1);
                load.awaitWholeGame();
                System.out.printf("Beside a frozen server, the longest wait was %d ms%n", load.longestWait());
                assertThat(sessions("wait_event_type = 'Lock'")).isZero();
            } finally {
                signal("CONT", first);
            }
        }
        awaitReady();
    }

    @Test
    void aServerThatFreezesInTheMiddleOfABatchLosesItsLocks() {
        try (var match = Match.between(first.guest(), second.guest());
                Socket again = match.xGuest().at(second).connect()) {
            var move = Map.of("type", "play", "id", "frozen-move", "room", match.room(), "command", Match.place(4));
            wire.freezeInBatchWith("frozen-move");
            match.x().send(move);
            await().atMost(Site.PATIENCE)
                    .until(() -> sessions(
                                    "state = 'active' AND wait_event = 'ClientRead' AND query_start < now() - interval '0.3 seconds'")
                            == 1);
            long since = System.nanoTime();

            await().atMost(Site.PATIENCE).until(() -> verdict(again.ask(move)).equals("step"));

            System.out.printf(
                    "After a freeze in a batch, the move went through in %d ms%n",
                    TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - since));
        }
        awaitReady();
    }

    @Test
    void aConnectionThatIsCutAsATransactionBeginsIs503() {
        wire.cutAtNextSnapshot();

        Site.Answer answer = first.get("/api/leaderboards/tictactoe");

        assertThat(answer.status()).isEqualTo(503);
        assertThat(answer.text("code")).isEqualTo("unavailable");
    }

    private static Connection transaction() throws SQLException {
        Connection connection = DriverManager.getConnection(
                "jdbc:postgresql://127.0.0.1:" + postgres.port + "/" + database, "parlor", "");
        connection.setAutoCommit(false);
        return connection;
    }

    private static int sessions(String condition) {
        return Integer.parseInt(postgres.client(
                        "psql",
                        "--no-align",
                        "--tuples-only",
                        "--command=SELECT COUNT(*) FROM pg_stat_activity WHERE " + condition,
                        database)
                .strip());
    }

    private static void signal(String name, JarSite server) {
        Programs.run(List.of("sh", "-c", "kill -" + name + " " + server.pid()));
    }

    private static void awaitReady() {
        await().atMost(Site.PATIENCE)
                .until(() -> Stream.of(first, second)
                        .allMatch(server ->
                                server.get("/actuator/health/readiness").status() == 200));
    }

    @Test
    void twoThousandSocketsThatComeAtOnceAllGetTheirRoom() {
        ExecutorService threads = Executors.newFixedThreadPool(200);
        var sockets = new ConcurrentLinkedQueue<Socket>();
        try (var load = new Load(2, proxy);
                var match = Match.on(proxy)) {
            Guest crowd = proxy.guest();
            Stream.generate(() -> CompletableFuture.runAsync(
                            () -> {
                                Socket socket = crowd.connect();
                                sockets.add(socket);
                                assertThat(verdict(socket.watch(match.room()))).isEqualTo("snapshot");
                            },
                            threads))
                    .limit(2_000)
                    .toList()
                    .forEach(CompletableFuture::join);

            match.play(4);
            sockets.forEach(socket ->
                    assertThat(socket.event("placed").get("cell").asInt()).isEqualTo(4));
            load.awaitWholeGame();
        } finally {
            sockets.forEach(Socket::close);
            threads.shutdown();
        }
    }

    @Test
    void aClientThatFloodsAndNeverReadsIsCutOffWhileOthersPlayOn() {
        try (var load = new Load(2, first, second);
                Socket rude = first.guest().connect()) {
            String room = rude.open("match3", "classic");
            rude.stopReading();

            await().atMost(Site.PATIENCE).pollInterval(Duration.ofMillis(1)).until(() -> {
                IntStream.range(0, 200).forEach(request -> rude.send(Map.of("type", "watch", "room", room)));
                return rude.isClosed();
            });
            load.awaitWholeGame();
        }
    }
}
