package dev.parlor.rooms.rules;

import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Refusal;
import dev.parlor.engine.TimeControl;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.events.Resumed;
import dev.parlor.games.marks.tictactoe.TicTacToe;
import dev.parlor.support.Match;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TimeControlTest {
    private final Duel<?> duel = Duel.on(Clocks.of(new TimeControl(1, 2)));

    @Test
    void clocksStartOnceBothHaveMovedAndEachMoveAddsTheIncrement() {
        duel.place(0, 50_000, 0);
        duel.place(1, 70_000, 0);
        assertThat(duel.state.clocks().leftMs()).containsExactly(60_000L, 60_000L);

        duel.place(2, 5_000, 0);
        duel.place(3, 500, 0);
        assertThat(duel.state.clocks().leftMs()).containsExactly(57_000L, 61_500L);
    }

    @Test
    void lagIsForgivenButEarnsNoTime() {
        bothMove();
        duel.place(2, 1_000, 300);
        duel.place(3, 100, 300);

        assertThat(duel.state.clocks().leftMs()).containsExactly(61_300L, 62_000L);
    }

    @Test
    void theFlagFallsByThePlayersOwnLagAndAtTheLatestByTheMost() {
        bothMove();
        assertThat(duel.state.deadline()).isEqualTo(duel.now + 60_000 + Clocks.MOST_LAG_MS);

        duel.now += 60_100;
        assertThat(duel.referee(200).isOutOfTime(0)).isFalse();
        assertThat(duel.referee(50).isOutOfTime(0)).isTrue();
        assertThat(duel.referee(50).isOutOfTime(1)).isFalse();
        assertThat(duel.referee(50).expire())
                .containsExactly(
                        new RoomEvent.Clocked(List.of(0L, 60_000L), Optional.empty()),
                        new Finished(Outcome.winFor(1, Reason.TIMEOUT)));
    }

    @Test
    void downtimeIsNotCharged() {
        bothMove();
        duel.now += 4_000 + 3_600_000;
        duel.take(null, List.of(new Resumed(3_600_000)));
        duel.place(2, 1_000, 0);

        assertThat(duel.state.clocks().leftMs()).containsExactly(57_000L, 60_000L);
    }

    @Test
    void anOfferStopsNoClockAndResigningStopsBoth() {
        bothMove();
        duel.now += 3_000;
        duel.play(0, new RoomCommand.Draw(), 0);
        duel.now += 4_000;
        duel.play(1, new RoomCommand.Resign(), 0);

        assertThat(duel.state.clocks().leftMs()).containsExactly(53_000L, 60_000L);
        assertThat(duel.state.deadline()).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void aPlayerWhoHasTimeLeftCannotBeHurriedByAClaim() {
        var slow = Duel.on(Clocks.of(new TimeControl(10, 0)));
        slow.place(0, 0, 0);
        slow.place(1, 0, 0);
        slow.now += Timeouts.FOR_MOVE;

        assertThat(slow.play(1, new RoomCommand.Claim(), 0)).isInstanceOf(Refusal.class);
    }

    @Test
    void overASocketTheFlagFallsByItselfAndTheRematchHasFullClocks() {
        TestSite site = TestSite.shared();
        TimeControl control = new TicTacToe().timeControls().get(0);
        try (Socket x = site.guest().connect();
                Socket o = site.guest().connect()) {
            JsonNode created = x.create("tictactoe", "friend", Map.of("clock", control.name()));
            String room = created.get("room").asString();
            o.join(room);
            x.play(room, Match.place(0));
            o.play(room, Match.place(1));
            assertThat(eventIn(x.play(room, Match.place(2)), "clocked").get("leftMs"))
                    .hasSize(2);

            site.skip(Duration.ofMinutes(control.minutes()).plusSeconds(1));
            assertThat(x.event("finished").toString()).contains("\"winner\":0,\"reason\":\"timeout\"");

            x.play(room, "rematch");
            String next =
                    eventIn(o.play(room, "rematch"), "rematched").get("room").asString();
            assertThat(o.watch(next).get("clocks")).isEqualTo(created.get("clocks"));
        }
    }

    @Test
    void anUnknownClockIsRefusedWithTheKnownOnes() {
        try (Socket socket = TestSite.shared().guest().connect()) {
            JsonNode answer = socket.create("tictactoe", "friend", Map.of("clock", "0+0"));

            assertThat(verdict(answer)).isEqualTo("bad-request");
            assertThat(answer.get("message").asString())
                    .contains(
                            "options.clock",
                            new TicTacToe().timeControls().get(0).name());
        }
    }

    private void bothMove() {
        duel.place(0, 0, 0);
        duel.place(1, 0, 0);
    }
}
