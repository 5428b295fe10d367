package dev.parlor.rooms.runtime;

import static dev.parlor.support.Match.place;
import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.engine.Catalog;
import dev.parlor.games.marks.tictactoe.TicTacToe;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What rooms do for a game with a clock, and what they give back after downtime. */
class ClocksTest {
    private static TestSite site;

    @BeforeAll
    static void start() {
        site = new TestSite(new Catalog(List.of(new TicTacToe(), new Stopwatch())));
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void earlyCommandsAreKeptAndAppliedInOrderAtTheGamesPace() {
        try (var socket = site.guest().connect()) {
            String room = socket.open("stopwatch", "run");
            List<String> ids = Stream.of("tap", "tap", "tap", "resign")
                    .map(type -> socket.send(Map.of("type", "play", "room", room, "command", Map.of("type", type))))
                    .toList();

            var steps = ids.stream().map(socket::answerTo).toList();

            assertThat(steps).map(step -> step.get("version").asInt()).containsExactly(2, 3, 4, 5);
            assertThat(steps.get(2).get("at").asLong() - steps.get(0).get("at").asLong())
                    .isGreaterThanOrEqualTo(2 * Stopwatch.PACE_MS);
        }
    }

    @Test
    void everyWayOutPassesTheGamesFilter() {
        var player = site.guest();
        try (var socket = player.connect();
                var spectator = site.guest().connect()) {
            String room = socket.open("stopwatch", "run");
            assertThat(spectator.watch(room).get("view").has("taps")).isFalse();

            assertThat(eventIn(socket.play(room, "tap"), "tapped")).isNotNull();

            assertThat(spectator.take(step -> step.has("events")).get("events")).isEmpty();
            assertThat(site.get("/api/rooms/" + room).body()).doesNotContain("taps");
            assertThat(site.get("/api/rooms/" + room + "/steps").body()).doesNotContain("tapped");
            assertThat(player.get("/api/rooms/" + room + "/steps").body()).contains("tapped");
        }
    }

    @Test
    void aCommandAfterTheDeadlineIsTooLate() {
        try (var socket = site.guest().connect()) {
            String room = socket.open("stopwatch", "run");

            site.skip(ofMillis(Stopwatch.DURATION_MS));

            assertThat(verdict(socket.play(room, "tap"))).isEqualTo("game-over");
            assertThat(socket.event("finished").get("reason").asString()).isEqualTo("timeout");
        }
    }

    @Test
    void downtimeCostsNobodyAGameAndDeadlinesStillFireAfterIt() {
        var runner = site.guest();
        var runnersSocket = runner.connect();
        String run = runnersSocket.open("stopwatch", "run");
        runnersSocket.play(run, "tap");
        var match = Match.on(site);
        match.play(4, 0);
        var move = Map.of("type", "play", "id", "before", "room", match.room(), "command", place(8));
        match.x().ask(move);
        var create = Map.of("type", "create", "id", "invite", "game", "tictactoe", "mode", "friend");
        String invitation = match.x().ask(create).get("room").asString();

        site.close();
        site.skip(ofDays(2));
        site.start();

        try (var x = match.xGuest().connect()) {
            assertThat(x.ask(move).at("/view/board").asString()).isEqualTo("O...X...X");
            assertThat(verdict(x.play(match.room(), "claim"))).isEqualTo("illegal-move");
            var sameInvitation = x.ask(create);
            assertThat(sameInvitation.get("room").asString()).isEqualTo(invitation);
            assertThat(sameInvitation.get("status").asString()).isEqualTo("waiting");
        }
        var resumed = runner.get("/api/rooms/" + run).json();
        assertThat(resumed.get("status").asString()).isEqualTo("playing");
        assertThat(resumed.at("/view/endsAt").asLong() - site.now()).isBetween(1L, Stopwatch.DURATION_MS);

        site.skip(ofMillis(Stopwatch.DURATION_MS));

        await().atMost(Site.PATIENCE)
                .untilAsserted(() -> assertThat(site.get("/api/leaderboards/stopwatch")
                                .json()
                                .at("/entries/0/room")
                                .asString(""))
                        .isEqualTo(run));
    }
}
