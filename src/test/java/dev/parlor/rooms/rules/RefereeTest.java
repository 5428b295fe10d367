package dev.parlor.rooms.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Claims, rematches and a room's patience, as pure functions on a clock that the test moves. */
class RefereeTest {
    private final Duel<?> duel = Duel.on(null);

    @Test
    void aWinIsClaimedFromAnOpponentWhoHasBeenGoneForAMinute() {
        bothMove();
        duel.presence = new Presence(false, duel.now);

        duel.now += 59_999;
        assertThat(duel.play(0, new RoomCommand.Claim(), 0)).isInstanceOf(Refusal.class);
        duel.now += 1;
        assertThat(duel.play(0, new RoomCommand.Claim(), 0))
                .isEqualTo(Decision.accept(new Finished(Outcome.winFor(0, Reason.ABANDONED))));
    }

    @Test
    void onlyWhoWaitsCanClaimAMoveThatIsThreeMinutesLate() {
        bothMove();
        duel.now += 180_000;

        assertThat(duel.play(0, new RoomCommand.Claim(), 0)).isInstanceOf(Refusal.class);
        assertThat(duel.play(1, new RoomCommand.Claim(), 0))
                .isEqualTo(Decision.accept(new Finished(Outcome.winFor(1, Reason.TIMEOUT))));
    }

    @Test
    void aRematchTakesBothAndAnOfferWhoseSenderHasGoneChangesHands() {
        duel.play(0, new RoomCommand.Resign(), 0);
        duel.play(0, new RoomCommand.Rematch(), 0);

        duel.presence = new Presence(false, duel.now);
        assertThat(duel.play(1, new RoomCommand.Rematch(), 0))
                .isEqualTo(Decision.accept(new RoomEvent.RematchWithdrawn(0), new RoomEvent.RematchOffered(1)));
        duel.presence = new Presence(true, duel.now);
        assertThat(duel.play(0, new RoomCommand.Rematch(), 0))
                .isEqualTo(Decision.accept(new RoomEvent.Rematched("next")));
    }

    @Test
    void aRoomInWhichNothingHappensForADayIsCalledOff() {
        bothMove();
        assertThat(duel.state.deadline() - duel.now)
                .isEqualTo(Duration.ofDays(1).toMillis());

        duel.now = duel.state.deadline();
        assertThat(duel.referee(0).expire()).containsExactly(new Finished(Outcome.noWinner(Reason.ABORTED)));
    }

    private void bothMove() {
        duel.place(4, 0, 0);
        duel.place(0, 0, 0);
    }
}
