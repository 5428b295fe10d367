package dev.parlor.rooms.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.engine.Refusal;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DaysAMoveTest {
    private static final long DAY = Duration.ofDays(1).toMillis();

    private final Duel<?> duel = Duel.with(Map.of("clock", "3d"));

    @Test
    void eachMoveHasItsDaysAfreshAndSavesNone() {
        duel.place(4, 2 * DAY, 0);
        duel.place(0, 2 * DAY, 0);
        duel.place(8, 2 * DAY, 0);
        duel.place(2, 1, 0);

        assertThat(duel.state.clocks().leftMs()).containsExactly(3 * DAY, 3 * DAY);
        assertThat(duel.state.deadline()).isEqualTo(duel.now + 3 * DAY + Clocks.MOST_LAG_MS);
    }

    @Test
    void aMoveThatIsOverdueLoses() {
        duel.place(4, 0, 0);
        duel.place(0, 0, 0);

        assertThat(outcomeAtDeadline(duel)).isEqualTo(Outcome.winFor(1, Reason.TIMEOUT));
    }

    @Test
    void aFirstMoveThatNeverComesCallsTheGameOff() {
        duel.place(4, DAY, 0);

        assertThat(duel.state.deadline()).isEqualTo(duel.now + 3 * DAY);
        assertThat(outcomeAtDeadline(duel)).isEqualTo(Outcome.noWinner(Reason.ABORTED));
    }

    @Test
    void nobodyClaimsFromAnOpponentWhoIsAway() {
        duel.place(4, 0, 0);
        duel.place(0, 0, 0);
        duel.presence = new Presence(false, duel.now);
        duel.now += 2 * DAY;

        assertThat(duel.play(1, new RoomCommand.Claim(), 0)).isInstanceOf(Refusal.class);
    }

    @Test
    void aChallengeAndASlowInvitationWaitAWeekAndALiveInvitationADay() {
        assertThat(Stream.of(Map.of("opponent", "somebody"), Map.of("clock", "1d"), Map.of("clock", "3+2"))
                        .map(Duel::waitingWith)
                        .map(room -> (room.state.deadline() - room.now) / DAY))
                .containsExactly(7L, 7L, 1L);
    }

    @ParameterizedTest
    @CsvSource({"15+10, 900000, 10000", "180+180, 10800000, 180000", "0+5, 5000, 5000", "7d, 604800000, 0"})
    void aFriendGameTakesAnyClock(String name, long startMs, long incrementMs) {
        Clocks clocks = Duel.with(Map.of("clock", name)).state.clocks();

        assertThat(List.of(clocks.leftMs().get(0), clocks.incrementMs())).containsExactly(startMs, incrementMs);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "2d", "0+0", "181+0", "1+181", "-1+0", "1.5+0", "01+0", "5", "99999999999+0"})
    void anyOtherNameIsRefusedWithWhatWouldDo(String name) {
        assertThatThrownBy(() -> Duel.with(Map.of("clock", name)))
                .hasMessageContaining("options.clock must be 1d, 3d, 7d");
    }

    private static Outcome outcomeAtDeadline(Duel<?> room) {
        room.now = room.state.deadline();
        room.take(null, room.referee(0).expire());
        return room.state.table().result();
    }
}
