package dev.parlor.rooms.rules;

import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Refusal;
import dev.parlor.support.Match;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import org.junit.jupiter.api.Test;

class DrawTest {
    private final Duel<?> duel = Duel.on(null);

    @Test
    void anOfferOutlastsOnesOwnMoveAndLapsesWithTheOpponents() {
        offer(0);
        duel.place(4, 0, 0);
        assertThat(duel.state.drawOffers().standing()).isEqualTo(0);

        duel.place(0, 0, 0);
        assertThat(duel.state.drawOffers().standing()).isNull();
        assertThat(duel.play(1, new RoomCommand.DeclineDraw(), 0)).isInstanceOf(Refusal.class);
    }

    @Test
    void afterARefusalTheNextOfferTakesAMove() {
        offer(0);
        assertThat(offer(0)).isInstanceOf(Refusal.class);
        duel.play(1, new RoomCommand.DeclineDraw(), 0);
        assertThat(offer(0)).isInstanceOf(Refusal.class);

        duel.place(4, 0, 0);
        assertThat(offer(0)).isEqualTo(Decision.accept(new RoomEvent.DrawOffered(0)));
    }

    @Test
    void anAgreedDrawIsRatedAndCountsInTheSeries() {
        try (var match = Match.on(TestSite.shared())) {
            match.play(4, 0);
            match.x().play(match.room(), "draw");
            assertThat(match.snapshot().get("drawOffer").asInt()).isZero();

            assertThat(eventIn(match.o().play(match.room(), "draw"), "finished").toString())
                    .contains("\"winner\":null,\"reason\":\"draw\"");
            assertThat(match.snapshot().at("/series/draws").asInt()).isEqualTo(1);
            assertThat(match.xGuest()
                            .get("/api/rooms/" + match.room() + "/results")
                            .json()
                            .at("/seats/0/standing/draws")
                            .asInt())
                    .isEqualTo(1);
        }
    }

    @Test
    void aRoomWithOneHumanTakesNoOffer() {
        try (Socket socket = TestSite.shared().guest().connect()) {
            assertThat(verdict(socket.play(socket.open("tictactoe", "computer"), "draw")))
                    .isEqualTo("illegal-move");
        }
    }

    private Decision offer(int seat) {
        return duel.play(seat, new RoomCommand.Draw(), 0);
    }
}
