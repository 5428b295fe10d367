package dev.parlor.platform.storage;

import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.health.actuate.endpoint.HealthEndpointGroups;
import org.springframework.boot.health.contributor.Status;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.mock.env.MockEnvironment;
import org.springframework.transaction.support.TransactionTemplate;

/** What a failure of the database, or of one statement, means for everybody else. */
class FailuresTest {
    private static TestSite site;

    @BeforeAll
    static void start() {
        site = new TestSite(
                null,
                "--logging.level.dev.parlor.rooms.runtime.Sweeper=off",
                "--spring.datasource.hikari.connection-timeout=500",
                "--spring.datasource.hikari.maximum-pool-size=5");
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"SELECT no_such_function()", "SELECT (SELECT 1 UNION SELECT 2)", "SELECT 1 / 0", "SELECT ?"})
    void anErrorOfOneStatementIsNoOutage(String sql) {
        GroupCommit commits = site.bean(GroupCommit.class);
        Throwable failure = catchThrowable(() ->
                commits.submit(() -> site.bean(JdbcTemplate.class).execute(sql)).join());

        assertThat(Fault.of(failure)).isEqualTo(Fault.OF_THE_WORK);
        assertThat(commits.isFailing()).isFalse();
    }

    @Test
    void theWriterOutlivesARecoveryThatThrows() {
        var fails = new AtomicBoolean(true);
        var flaky =
                new SharedDatabase(
                        new MockEnvironment().withProperty("spring.datasource.url", "jdbc:postgresql:unused")) {
                    @Override
                    public void beginWrite(DataSource writer) {}

                    @Override
                    public void sync() {
                        if (fails.getAndSet(false)) {
                            throw new IllegalStateException("the disk is full");
                        }
                    }

                    @Override
                    public void recover(DataSource writer) {
                        throw new IllegalStateException("and it stays full");
                    }
                };
        try (var connections = new Connections(flaky)) {
            var commits = new GroupCommit(
                    site.bean(TransactionTemplate.class), connections, flaky, new SimpleMeterRegistry());
            assertThat(Fault.of(catchThrowable(() -> commits.call(() -> 1)))).isEqualTo(Fault.OF_THE_DATABASE);
            assertThat(commits.call(() -> 2)).isEqualTo(2);
            assertThat(new WriterHealth(commits).health().getStatus()).isEqualTo(Status.UP);

            commits.close();
            assertThat(new WriterHealth(commits).health().getStatus()).isEqualTo(Status.DOWN);
        }
        assertThat(site.bean(HealthEndpointGroups.class).get("liveness").isMember("writer"))
                .isTrue();
    }

    @Test
    void whileReadersHoldEveryConnectionMovesGoOnAndReadsAre503() throws SQLException {
        var held = new ArrayList<Connection>();
        try (var match = Match.on(site)) {
            match.play(0, 3);
            while (held.size() < 5) {
                held.add(site.bean(DataSource.class).getConnection());
            }

            assertThat(eventIn(match.play(1, 4, 2), "finished")).isNotNull();
            for (String path : List.of("/api/me/progress/match3", "/api/me/rooms", "/api/leaderboards/tictactoe")) {
                assertThat(match.xGuest().get(path).status()).as(path).isEqualTo(503);
            }
        } finally {
            for (Connection connection : held) {
                connection.close();
            }
        }
    }

    @Test
    void aRequestThatFailsForGoodIsRefusedAsInternal() {
        try (Socket socket = site.guest().connect()) {
            assertThat(verdict(socket.watch(brokenRooms("single", 1).get(0)))).isEqualTo("internal");
            assertThat(verdict(socket.create("tictactoe", "local", Map.of()))).isEqualTo("snapshot");
        }
    }

    @Test
    void roomsThatCannotLoadKeepNoOtherFromItsDeadline() {
        Guest player = site.guest();
        String room;
        try (Socket socket = player.connect()) {
            room = socket.open("match3", "timed");
        }
        brokenRooms("crowd", 1_050);

        site.skip(Duration.ofMinutes(5));

        await().atMost(Site.PATIENCE)
                .until(() -> site.bean(JdbcTemplate.class)
                                .queryForObject("SELECT finished_at FROM room WHERE id = ?", Long.class, room)
                        != null);
    }

    /** They are long overdue, and their one step is no JSON. */
    private static List<String> brokenRooms(String prefix, int count) {
        List<String> ids =
                IntStream.range(0, count).mapToObj(number -> prefix + number).toList();
        JdbcTemplate jdbc = site.bean(JdbcTemplate.class);
        site.bean(GroupCommit.class)
                .submit(() -> ids.forEach(id -> {
                    jdbc.update(
                            "INSERT INTO room (id, game, mode, options, seed_0, seed_1, created_at, wake_at) VALUES (?, 'tictactoe', 'local', '{}', 0, 0, 1, 1)",
                            id);
                    jdbc.update(
                            "INSERT INTO step (room_id, version, happened_at, format, events) VALUES (?, 1, 1, 1, 'torn')",
                            id);
                }))
                .join();
        return ids;
    }
}
