package dev.parlor.games.match3;

import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Guest;
import dev.parlor.support.Match3Player;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Match-3 as a client meets it: in rooms, with the clock, progress and leaderboards. */
class OverSocketsTest {
    private final TestSite site = TestSite.shared();
    private final Guest guest = site.guest();
    private final Socket socket = guest.connect();
    private final Match3Player player = new Match3Player(guest, socket);

    @AfterEach
    void disconnect() {
        socket.close();
    }

    @Test
    void aRiddleOpensWithItsLevelAndItsFragmentIsKept() {
        assertThat(verdict(socket.create("match3", "riddle", Map.of("number", 1))))
                .isEqualTo("locked");
        Match3Player.grantLevels(site, guest.id(), 1, 3);

        JsonNode opened = socket.create("match3", "riddle", Map.of("number", 1));
        JsonNode swap = opened.at("/view/riddle/firstSwap");
        socket.play(
                opened.get("room").asString(),
                Match3Player.swap(swap.get("from").asInt(), swap.get("to").asInt()));

        JsonNode overview = player.overview();
        assertThat(overview.at("/riddles/0/solved").asBoolean()).isTrue();
        assertThat(overview.at("/riddles/1/unlocked").asBoolean()).isFalse();
        assertThat(overview.at("/bosses/0/unlocked").asBoolean()).isFalse();
        assertThat(overview.get("stars").asInt()).isEqualTo(3);
    }

    @Test
    void anIllegalSwapChangesNothing() {
        JsonNode before = socket.create(
                "match3",
                "practice",
                Map.of("rows", 3, "cols", 4, "gems", List.of(0, 1, 0, 2, 3, 0, 4, 1, 2, 3, 1, 4)));
        String room = before.get("room").asString();

        assertThat(verdict(socket.play(room, Match3Player.swap(2, 3)))).isEqualTo("illegal-move");
        assertThat(verdict(socket.play(room, Match3Player.swap(6, 0)))).isEqualTo("illegal-move");

        JsonNode after = socket.watch(room);
        assertThat(after.get("view")).isEqualTo(before.get("view"));
        assertThat(after.get("version")).isEqualTo(before.get("version"));
        assertThat(verdict(socket.play(room, Match3Player.swap(5, 1)))).isEqualTo("step");
    }

    @Test
    void timeAttackHoldsEarlySwapsAndKeepsTheirOrder() {
        JsonNode opened = socket.create("match3", "timed", Map.of());
        String room = opened.get("room").asString();

        String first = send(room, Match3Player.hinted(opened.get("view")));
        String second = send(room, Match3Player.swap(0, 63));
        String third = send(room, Map.of("type", "resign"));

        List<JsonNode> answers = List.of(nextAnswer(), nextAnswer(), nextAnswer());
        assertThat(answers).extracting(answer -> answer.get("id").asString()).containsExactly(first, second, third);
        assertThat(answers).extracting(Socket::verdict).containsExactly("step", "illegal-move", "step");
        assertThat(answers.get(0).get("at").asLong())
                .isGreaterThanOrEqualTo(opened.at("/view/readyAt").asLong());
        assertThat(answers.get(2).get("at").asLong())
                .isGreaterThanOrEqualTo(
                        eventIn(answers.get(0), "swapped").get("readyAt").asLong());
    }

    @Test
    void timeRunsOutWithNobodyConnectedAndTheScoreRanks() {
        JsonNode opened = socket.create("match3", "timed", Map.of());
        String room = opened.get("room").asString();
        socket.play(room, Match3Player.hinted(opened.get("view")));
        long score = socket.watch(room).at("/view/score").asLong();
        socket.close();

        site.skip(Duration.ofSeconds(301));

        // Progress is read without waking the room, so only the stored deadline can have ended the run.
        Awaitility.await()
                .atMost(TestSite.PATIENCE)
                .until(() -> player.overview().at("/bests/timed").asLong() == score);
        assertThat(standing(room).get("value").asLong()).isEqualTo(score).isPositive();
        try (Socket back = guest.connect()) {
            assertThat(back.watch(room).at("/result/reason").asString()).isEqualTo("timeout");
        }
    }

    @Test
    void winningALevelUnlocksTheNextAndRanks() {
        assertThat(verdict(player.open(2))).isEqualTo("locked");

        JsonNode won = player.win(1);

        assertThat(verdict(player.open(2))).isEqualTo("snapshot");
        assertThat(verdict(player.open(3))).isEqualTo("locked");
        JsonNode standing = standing(won.get("room").asString());
        assertThat(standing.get("value").asInt())
                .isEqualTo(won.at("/view/stars").asInt())
                .isPositive();
        assertThat(standing.get("tiebreak").asInt())
                .isEqualTo(won.at("/view/score").asInt());
    }

    @Test
    void aReplayedLevelAddsOnlyItsBest() {
        List<JsonNode> wins = List.of(player.win(1), player.win(1), player.win(1));
        JsonNode other = player.win(2);

        JsonNode standing = standing(other.get("room").asString());
        assertThat(standing.get("value").asInt())
                .isEqualTo(best(wins, "/view/stars") + other.at("/view/stars").asInt());
        assertThat(standing.get("tiebreak").asInt())
                .isEqualTo(best(wins, "/view/score") + other.at("/view/score").asInt());
    }

    @Test
    void aBoosterIsSpentWithItsStepAndNotAgainFromAnotherRoom() {
        player.earnFirstHammer();
        JsonNode one = player.open(1);
        JsonNode other = player.open(2);
        assertThat(other.at("/view/boosters/0/left").asInt()).isOne();
        Map<String, ?> hammer = Map.of("type", "hammer", "cell", 24);

        JsonNode step = socket.play(one.get("room").asString(), hammer);

        assertThat(eventIn(step, "booster-used").get("left").asInt()).isZero();
        assertThat(player.overview().at("/boosters/0/left").asInt()).isZero();
        assertThat(verdict(socket.play(other.get("room").asString(), hammer))).isEqualTo("locked");
        JsonNode back = socket.watch(other.get("room").asString());
        assertThat(back.at("/view/gems")).isEqualTo(other.at("/view/gems"));
        assertThat(back.at("/view/boosters/0/left").asInt()).isZero();
    }

    @Test
    void aBoosterEarnedElsewhereIsThereOnComingBackAndCanBeUsed() {
        String room = player.open(1).get("room").asString();
        player.earnFirstHammer();

        JsonNode back = socket.watch(room);

        assertThat(back.at("/view/boosters/0/left").asInt()).isOne();
        assertThat(back.at("/moves/0").asInt()).isZero();
        assertThat(socket.watch(room).get("version")).isEqualTo(back.get("version"));
        assertThat(verdict(socket.play(room, Map.of("type", "hammer", "cell", 24))))
                .isEqualTo("step");
        assertThat(player.overview().at("/boosters/0/left").asInt()).isZero();
    }

    private String send(String room, Map<String, ?> command) {
        return socket.send(Map.of("type", "play", "room", room, "command", command));
    }

    private JsonNode nextAnswer() {
        return socket.take(message -> message.hasNonNull("id"));
    }

    private JsonNode standing(String room) {
        return guest.get("/api/rooms/" + room + "/results").json().at("/seats/0/standing");
    }

    private static int best(List<JsonNode> snapshots, String field) {
        return snapshots.stream()
                .mapToInt(snapshot -> snapshot.at(field).asInt())
                .max()
                .orElseThrow();
    }
}
