package dev.parlor.rooms.runtime;

import static dev.parlor.support.Match.place;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Match;
import dev.parlor.support.TestSite;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class ResendTest {
    private final TestSite site = TestSite.shared();

    @Test
    void aResentMoveIsAppliedOnceEvenAfterTheGamesEnd() {
        try (var match = Match.on(site)) {
            var move = Map.of("type", "play", "id", "once", "room", match.room(), "command", place(4));
            assertThat(verdict(match.x().ask(move))).isEqualTo("step");
            assertThat(verdict(match.x().ask(move))).isEqualTo("snapshot");
            match.o().play(match.room(), "resign");

            var again = match.x().ask(move);

            assertThat(again.get("version").asInt()).isEqualTo(4);
            assertThat(again.at("/view/board").asString()).isEqualTo("....X....");
        }
    }

    @Test
    void twoPlayersMayUseTheSameId() {
        try (var match = Match.on(site)) {
            match.x().ask(Map.of("type", "play", "id", "1", "room", match.room(), "command", place(4)));

            var reply = match.o().ask(Map.of("type", "play", "id", "1", "room", match.room(), "command", place(0)));

            assertThat(verdict(reply)).isEqualTo("step");
        }
    }

    @Test
    void aCreateSentTwiceAtOnceMakesOneRoom() {
        var guest = site.guest();
        try (var first = guest.connect();
                var second = guest.connect()) {
            for (int round = 1; round <= 20; round++) {
                var create = Map.of("type", "create", "id", "c" + round, "game", "tictactoe", "mode", "friend");
                first.send(create);
                second.send(create);

                assertThat(first.answerTo("c" + round).get("room").asString())
                        .isEqualTo(second.answerTo("c" + round).get("room").asString());
            }
            assertThat(guest.get("/api/me/rooms").json().get("rooms")).hasSize(20);
        }
    }

    /** As after a commit whose answer was lost, or beside another server. */
    @Test
    void aStepStoredBehindTheRoomsBackIsToldAndTheCommandDecidedAgain() {
        try (var match = Match.on(site)) {
            site.bean(JdbcTemplate.class)
                    .update(
                            "INSERT INTO step VALUES (?, 3, ?, 0, 'elsewhere', 1, ?)",
                            match.room(),
                            site.now(),
                            "[{\"type\":\"placed\",\"seat\":0,\"cell\":8}]");

            assertThat(verdict(match.x().play(match.room(), place(4)))).isEqualTo("not-your-turn");
            assertThat(match.o().event("placed").get("cell").asInt()).isEqualTo(8);
        }
    }

    @Test
    void aResultThatCannotBeStoredTakesItsMoveWithIt() {
        var database = site.bean(JdbcTemplate.class);
        try (var match = Match.on(site)) {
            match.play(0, 3, 1, 4);
            var winning = Map.of("type", "play", "id", "win", "room", match.room(), "command", place(2));
            database.execute("ALTER TABLE rating ADD CONSTRAINT broken CHECK (player_id <> '"
                    + match.oGuest().id() + "')");
            try {
                assertThat(verdict(match.x().ask(winning))).isEqualTo("internal");
                assertThat(match.snapshot().at("/view/board").asString()).isEqualTo("XX.OO....");
            } finally {
                database.execute("ALTER TABLE rating DROP CONSTRAINT broken");
            }

            assertThat(verdict(match.x().ask(winning))).isEqualTo("step");
            var results = site.get("/api/rooms/" + match.room() + "/results").json();
            assertThat(results.at("/seats/0/standing/wins").asInt()).isEqualTo(1);
        }
    }
}
