package dev.parlor.features.slowgames;

import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Rate;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Days pass here, and the limits are on, so it has a site of its own. */
@Tag("long")
class SlowGamesTest {
    private static TestSite site;

    private final Guest ada = site.guest();
    private final Guest bo = site.guest();

    @BeforeAll
    static void start() {
        site = new TestSite(null);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void theTurnGoesToAndFroOverDaysWithNobodyThere() {
        String room = ada.slowGameWith(bo, "3d");
        int[] cells = Match.xWins();
        for (int move = 0; move < cells.length; move++) {
            Guest mover = move % 2 == 0 ? ada : bo;
            Guest other = move % 2 == 0 ? bo : ada;
            site.skip(Duration.ofDays(2));

            assertThat(mover.notices()).containsExactly("your-turn");
            assertThat(other.notices()).isEmpty();
            assertThat(List.of(
                            gameOf(mover).get("yourTurn").asBoolean(),
                            gameOf(other).get("yourTurn").asBoolean()))
                    .containsExactly(true, false);
            assertThat(verdict(other.once(socket -> socket.play(room, "claim"))))
                    .isEqualTo("illegal-move");
            mover.place(room, cells[move]);
        }

        assertThat(ada.get("/api/me/turns").json().get("games")).isEmpty();
        assertThat(bo.notices()).isEmpty();
        assertThat(newsOf(bo)).containsExactly("lost");
    }

    @Test
    void anOutageIsGivenBackAndThenTheClockWarnsAndFalls() {
        String room = ada.slowGameWith(bo, "1d");
        ada.place(room, 4);
        bo.place(room, 0);
        site.skip(Duration.ofHours(10));

        site.close();
        site.skip(Duration.ofDays(5));
        site.start();

        assertThat(Duration.ofMillis(gameOf(ada).get("dueAt").asLong() - site.now()))
                .isBetween(Duration.ofHours(13), Duration.ofHours(24));
        assertThat(ada.notices()).containsExactly("your-turn");

        site.skip(Duration.ofMillis(gameOf(ada).get("dueAt").asLong() - site.now())
                .minusHours(2));
        await().atMost(Site.PATIENCE).until(() -> ada.notices().contains("time-low"));
        assertThat(site.get("/api/rooms/" + room).text("status")).isEqualTo("playing");

        site.skip(Duration.ofHours(2).plusSeconds(1));
        await().atMost(Site.PATIENCE).until(() -> newsOf(ada).equals(List.of("lost")));
        assertThat(newsOf(bo)).containsExactly("won");
        assertThat(ada.notices()).isEmpty();
    }

    @Test
    void aFirstMoveThatNeverComesCallsTheGameOffUnrated() {
        ada.place(ada.slowGameWith(bo, "1d"), 4);
        site.skip(Duration.ofHours(25));

        await().atMost(Site.PATIENCE).until(() -> newsOf(bo).equals(List.of("called-off")));
        assertThat(bo.ownRow("tictactoe", "all")).isEmpty();
        assertThat(bo.notices()).isEmpty();
    }

    @Test
    void aChallengeWaitsAWeekAndThenBothAreTold() {
        String room = ada.challenge(bo).get("room").asString();
        site.skip(Duration.ofDays(6));
        assertThat(site.get("/api/rooms/" + room).text("status")).isEqualTo("waiting");
        assertThat(bo.notices()).containsExactly("challenged");

        site.skip(Duration.ofDays(1));
        await().atMost(Site.PATIENCE).until(() -> bo.notices().isEmpty());
        assertThat(List.of(newsOf(ada), newsOf(bo))).containsExactly(List.of("unanswered"), List.of("missed"));
    }

    @Test
    void aQuestionReachesThePlayerWhoIsAwayAndATakeBackHandsTheTurnBack() {
        String room =
                ada.challenge(bo, "clock", "1d", "rated", false).get("room").asString();
        bo.once(socket -> socket.join(room));
        ada.place(room, 4);
        bo.place(room, 0);
        site.skip(Duration.ofHours(12));

        assertThat(verdict(bo.once(socket -> socket.play(room, "take-back")))).isEqualTo("step");
        assertThat(ada.notices()).containsExactly("asked", "your-turn");
        ada.once(socket -> socket.play(room, "accept-take-back"));

        assertThat(ada.notices()).isEmpty();
        assertThat(bo.notices()).containsExactly("your-turn");
        assertThat(site.get("/api/rooms/" + room)
                        .json()
                        .at("/clocks/leftMs")
                        .valueStream()
                        .map(JsonNode::asLong))
                .containsOnly(Duration.ofDays(1).toMillis());
    }

    @Test
    void aRematchBeginsWithTheOtherPlayersTurn() {
        String room = ada.slowGameWith(bo, "7d");
        try (Socket first = ada.connect();
                Socket second = bo.connect()) {
            first.watch(room);
            second.play(room, "resign");
            first.play(room, "rematch");
            JsonNode next = eventIn(second.play(room, "rematch"), "rematched").get("room");

            assertThat(second.notice("your-turn").get("room")).isEqualTo(next);
        }
    }

    @Test
    void pesteringMeetsTwoLimitsAndAKeptSeatTakesNoneOfItsPlayers() {
        List<JsonNode> waiting = Stream.generate(() -> ada.challenge(bo))
                .limit(Count.WAITING_CHALLENGES.most())
                .toList();
        assertThat(ada.challenge(bo).get("message").asString()).isEqualTo(Count.WAITING_CHALLENGES.explanation());

        try (Socket own = bo.connect()) {
            assertThat(Stream.generate(() -> verdict(own.create("tictactoe", "friend", Map.of())))
                            .limit(Count.OPEN_ROOMS.most()))
                    .containsOnly("snapshot");
        }

        waiting.forEach(room -> bo.post("/api/rooms/" + room.get("room").asString() + "/decline"));
        assertThat(Stream.generate(() -> ada.challenge(bo))
                        .limit(30)
                        .filter(answer -> !answer.has("room")
                                || bo.post("/api/rooms/" + answer.get("room").asString() + "/decline")
                                                .status()
                                        != 204)
                        .map(refusal -> refusal.get("message").asString())
                        .findFirst())
                .contains(Rate.CHALLENGES_OF_PAIR.explanation());
    }

    @Test
    void whatTheHostTurnsOffIsRefusedAndGamesInPlayGoOn() {
        try (var strict = new TestSite(null)) {
            Guest first = strict.guest();
            Guest second = strict.guest();
            String room = first.slowGameWith(second, "1d");

            strict.restartWith(
                    "--parlor.friends=false",
                    "--parlor.challenges=false",
                    "--parlor.slow-games=false",
                    "--parlor.push=false",
                    "--parlor.public-url=https://parlor.test");

            assertThat(Stream.of(
                                    first.get("/api/me/friends"),
                                    first.send("PUT", "/api/me/friends/" + second.id(), ""),
                                    first.get("/api/players?q=a"),
                                    first.get("/api/leaderboards/tictactoe?among=friends"))
                            .map(answer -> answer.text("code")))
                    .containsOnly("friends-off");
            assertThat(strict.get("/friends").status()).isEqualTo(404);
            assertThat(strict.get("/").body()).doesNotContain("/friends");
            assertThat(Stream.of(
                                    first.challenge(second),
                                    first.once(socket -> socket.create("gomoku", "friend", Map.of("clock", "1d"))))
                            .map(refusal -> refusal.at("/arguments/0").asString()))
                    .containsExactly("challenges-off", "slow-games-off");
            assertThat(strict.get("/api/push").body()).isEqualTo("{}");
            first.place(room, 4);
            first.block(second);
            assertThat(second.notices()).containsExactly("your-turn");
        }
    }

    private static JsonNode gameOf(Guest player) {
        return player.get("/api/me/turns").json().at("/games/0");
    }

    private static List<String> newsOf(Guest player) {
        return player.get("/api/me/news").json().findValuesAsString("kind");
    }
}
