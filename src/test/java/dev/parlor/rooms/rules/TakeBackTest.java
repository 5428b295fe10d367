package dev.parlor.rooms.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Refusal;
import dev.parlor.games.marks.Position;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TakeBackTest {
    private final Duel<?> duel = Duel.with(Map.of("rated", false, "clock", "1+5"));

    @Test
    void anAcceptedRequestUndoesTheAskersMove() {
        place(4, 0, 8);

        ask(0);
        assertThat(moves()).containsExactly(4, 0, 8);
        accept(1);

        assertThat(moves()).containsExactly(4, 0);
        assertThat(duel.state.takeBacks().standing()).isNull();
    }

    @Test
    void anAnswerThatHasComeMeanwhileIsUndoneToo() {
        place(4, 0, 8, 2);

        ask(0);
        accept(1);

        assertThat(moves()).containsExactly(4, 0);
    }

    @Test
    void aRequestLapsesWithTheNextMoveOfEitherSeat() {
        place(4, 0);
        for (int cell : new int[] {8, 2}) {
            assertThat(ask(0)).isInstanceOf(Decision.Accepted.class);
            place(cell);
            assertThat(accept(1)).isInstanceOf(Refusal.class);
        }
    }

    @Test
    void afterARefusalTheNextRequestTakesAMove() {
        place(4, 0);
        ask(0);
        duel.play(1, new RoomCommand.DeclineTakeBack(), 0);

        assertThat(ask(0)).isInstanceOf(Refusal.class);
        place(8);
        assertThat(ask(0)).isEqualTo(Decision.accept(new RoomEvent.TakeBackAsked(0)));
    }

    @Test
    void nobodyAcceptsTheirOwnRequestAndACrossingRequestAcceptsNothing() {
        place(4, 0);
        ask(0);

        assertThat(List.of(accept(0), ask(1))).hasOnlyElementsOfType(Refusal.class);
        assertThat(moves()).containsExactly(4, 0);
    }

    @Test
    void aSeatWhoseMovesAreAllTakenBackHasNothingToAskFor() {
        place(4, 0);
        ask(0);
        accept(1);

        assertThat(moves()).isEmpty();
        assertThat(ask(1)).isInstanceOf(Refusal.class);
    }

    @Test
    void theRunningClockKeepsWhatItSpentAndGainsNothing() {
        place(4, 0, 8);
        ask(0);
        duel.now += 7_000;
        accept(1);

        assertThat(duel.state.clocks().leftMs()).containsExactly(65_000L, 53_000L);
        assertThat(duel.state.flagFallsAt(0)).isEqualTo(duel.now + 65_000);
    }

    @Test
    void aRatedGameTakesNoRequest() {
        Duel<?> rated = Duel.with(Map.of());
        rated.place(4, 0, 0);
        rated.place(0, 0, 0);

        assertThat(rated.play(0, new RoomCommand.TakeBack(), 0)).isInstanceOf(Refusal.class);
    }

    private void place(int... cells) {
        for (int cell : cells) {
            assertThat(duel.place(cell, 0, 0)).isInstanceOf(Decision.Accepted.class);
        }
    }

    private Decision ask(int seat) {
        return duel.play(seat, new RoomCommand.TakeBack(), 0);
    }

    private Decision accept(int seat) {
        return duel.play(seat, new RoomCommand.AcceptTakeBack(), 0);
    }

    private List<Integer> moves() {
        return ((Position<?>) duel.state.position()).moves();
    }
}
