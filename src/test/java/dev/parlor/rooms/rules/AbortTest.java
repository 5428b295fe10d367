package dev.parlor.rooms.rules;

import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Refusal;
import dev.parlor.support.Match;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import org.junit.jupiter.api.Test;

class AbortTest {
    private final Duel<?> duel = Duel.on(null);

    @Test
    void onceBothHaveMovedItIsTooLate() {
        duel.place(4, 0, 0);
        duel.place(0, 0, 0);

        assertThat(duel.play(0, new RoomCommand.Abort(), 0)).isInstanceOf(Refusal.class);
    }

    @Test
    void aGameThatIsCalledOffCountsForNobody() {
        try (var match = Match.on(TestSite.shared())) {
            match.play(4);

            assertThat(eventIn(match.x().play(match.room(), "abort"), "finished")
                            .toString())
                    .contains("\"winner\":null,\"reason\":\"aborted\"");
            assertThat(match.xGuest()
                            .get("/api/rooms/" + match.room() + "/results")
                            .text("unranked"))
                    .isEqualTo("aborted");
            assertThat(match.oGuest()
                            .get("/api/players/" + match.oGuest().id() + "/games")
                            .text("total"))
                    .isEqualTo("0");
        }
    }

    @Test
    void aRoomWithOneHumanIsRestartedInstead() {
        try (Socket socket = TestSite.shared().guest().connect()) {
            assertThat(verdict(socket.play(socket.open("tictactoe", "computer"), "abort")))
                    .isEqualTo("illegal-move");
        }
    }
}
