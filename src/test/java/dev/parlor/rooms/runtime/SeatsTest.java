package dev.parlor.rooms.runtime;

import static dev.parlor.support.Match.place;
import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Match;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SeatsTest {
    private final TestSite site = TestSite.shared();

    @Test
    void onlyTheSeatedPlayerWhoseTurnItIsMayMove() {
        try (var match = Match.on(site);
                var stranger = site.guest().connect()) {
            assertThat(verdict(stranger.join(match.room()))).isEqualTo("room-full");
            assertThat(verdict(stranger.play(match.room(), place(0)))).isEqualTo("not-seated");
            assertThat(verdict(match.o().play(match.room(), place(0)))).isEqualTo("not-your-turn");

            match.play(Match.xWins());

            assertThat(verdict(match.o().play(match.room(), place(8)))).isEqualTo("game-over");
            assertThat(match.snapshot().get("result").toString()).isEqualTo("{\"winner\":0,\"reason\":\"line\"}");
            assertThat(match.snapshot().at("/view/turn").isNull()).isTrue();
        }
    }

    @Test
    void lookingAtAnInvitationTakesNoSeatAndItsInviterCannotTakeBoth() {
        try (var inviter = site.guest().connect();
                var visitor = site.guest().connect()) {
            String room = inviter.open("tictactoe", "friend");

            site.get("/r/" + room);
            assertThat(visitor.watch(room).has("code")).isFalse();
            var again = inviter.join(room);

            assertThat(again.get("status").asString()).isEqualTo("waiting");
            assertThat(again.get("seat").asInt()).isZero();
            assertThat(verdict(inviter.play(room, place(4)))).isEqualTo("not-your-turn");
        }
    }

    @Test
    void ofTwoWhoJoinAtOnceOneGetsTheSeat() {
        try (var inviter = site.guest().connect();
                var first = site.guest().connect();
                var second = site.guest().connect()) {
            var join = Map.of("type", "join", "id", "j", "room", inviter.open("tictactoe", "friend"));
            first.send(join);
            second.send(join);

            assertThat(List.of(verdict(first.answerTo("j")), verdict(second.answerTo("j"))))
                    .containsExactlyInAnyOrder("snapshot", "room-full");
        }
    }

    @Test
    void twoTabsOfOnePlayerShareOneSeat() {
        try (var match = Match.on(site);
                var secondTab = match.xGuest().connect()) {
            assertThat(secondTab.join(match.room()).get("seat").asInt()).isZero();
            match.play(0, 3);

            assertThat(verdict(secondTab.play(match.room(), place(1)))).isEqualTo("step");
            assertThat(verdict(match.x().play(match.room(), place(2)))).isEqualTo("not-your-turn");
            match.x().ask(Map.of("type", "leave", "room", match.room()));
            assertThat(match.snapshot().at("/presence/0/connected").asBoolean()).isTrue();
        }
    }

    @Test
    void theInviterCanFreeTheSeatUntilTheSecondMove() {
        try (var match = Match.on(site);
                var friend = site.guest().connect()) {
            match.play(4);
            assertThat(verdict(match.o().play(match.room(), "free-seat"))).isEqualTo("illegal-move");

            assertThat(match.x()
                            .play(match.room(), "free-seat")
                            .at("/players/1")
                            .isNull())
                    .isTrue();
            assertThat(verdict(match.o().play(match.room(), place(0)))).isEqualTo("not-seated");
            assertThat(friend.join(match.room()).get("seat").asInt()).isEqualTo(1);
            friend.play(match.room(), place(0));

            assertThat(verdict(match.x().play(match.room(), "free-seat"))).isEqualTo("illegal-move");
            assertThat(match.snapshot().at("/view/board").asString()).isEqualTo("O...X....");
        }
    }

    @Test
    void aCancelledInvitationCannotBeJoinedAndItsCodeIsGone() {
        try (var inviter = site.guest().connect();
                var late = site.guest().connect()) {
            var created = inviter.create("tictactoe", "friend", Map.of());
            String room = created.get("room").asString();

            assertThat(eventIn(inviter.play(room, "resign"), "finished").toString())
                    .isEqualTo("{\"type\":\"finished\",\"winner\":null,\"reason\":\"aborted\"}");
            assertThat(verdict(late.join(room))).isEqualTo("game-over");
            assertThat(site.get("/join?code=" + created.get("code").asString()).status())
                    .isEqualTo(404);
        }
    }

    @Test
    void eachPlayerLearnsOfTheOthersLeavingReturningAndNewName() {
        try (var match = Match.on(site)) {
            match.play(4);
            match.x().drain();

            match.o().close();
            var gone = match.x().take(message -> message.has("presence"));
            assertThat(gone.at("/presence/1/connected").asBoolean()).isFalse();

            try (var back = match.oGuest().connect()) {
                back.join(match.room());
                var returned = match.x().take(message -> message.has("presence"));
                assertThat(returned.at("/presence/1/connected").asBoolean()).isTrue();

                match.oGuest().send("PATCH", "/api/me", "{\"name\":\"Noor\"}");
                var renamed = match.x().take(message -> message.has("presence"));
                assertThat(renamed.at("/players/1/name").asString()).isEqualTo("Noor");
            }
        }
    }

    @Test
    void theStepsNameSeatsAndNeverPlayers() {
        try (var match = Match.on(site)) {
            match.play(Match.xWins());

            var steps = site.get("/api/rooms/" + match.room() + "/steps").json().get("steps");

            assertThat(steps.valueStream().map(step -> step.get("version").asInt()))
                    .containsExactly(1, 2, 3, 4, 5, 6, 7);
            assertThat(steps.toString())
                    .doesNotContain(match.xGuest().id(), match.oGuest().id());
            assertThat(steps.at("/6/events").toString()).isEqualTo("""
                    [{"type":"placed","seat":0,"cell":2},{"type":"lined","lines":[[0,1,2]]},\
                    {"type":"finished","winner":0,"reason":"line"}]""");
        }
    }
}
