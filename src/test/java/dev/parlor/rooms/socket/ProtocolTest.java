package dev.parlor.rooms.socket;

import static dev.parlor.support.Match.place;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProtocolTest {
    private final TestSite site = TestSite.shared();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"type":"play",                                                            |   | bad-request  | not valid JSON
            [1,2]                                                                      |   | bad-request  | one JSON object
            ''                                                                         |   | bad-request  | one JSON object
            {"type":"ping"}                                                            |   | bad-request  | id must be
            {"type":"ping","id":7}                                                     |   | bad-request  | id must be
            {"type":"ping","id":"123456789012345678901234567890123"}                   |   | bad-request  | id must be
            {"type":"ping","id":"\\ud800"}                                             |   | bad-request  | id must be
            {"type":"dance","id":"a"}                                                  | a | bad-request  | type must be one of
            {"id":"a"}                                                                 | a | bad-request  | type must be one of
            {"type":"join","id":"a","room":7}                                          | a | bad-request  | room must be a string
            {"type":"join","id":"a","room":"nowhere"}                                  | a | not-found    | no such room
            {"type":"create","id":"a","game":"chess","mode":"friend"}                  | a | bad-request  | game must be one of
            {"type":"create","id":"a","game":"tictactoe","mode":"blitz"}               | a | bad-request  | mode must be one of
            {"type":"create","id":"a","game":"tictactoe","mode":"local","options":[]}  | a | bad-request  | options must be an object
            {"type":"play","id":"a","room":"R"}                                        | a | bad-request  | command is missing
            {"type":"play","id":"a","room":"R","command":"place"}                      | a | bad-request  | command.type must be
            {"type":"play","id":"a","room":"R","command":{"type":"swap"}}              | a | bad-request  | command.type must be
            {"type":"play","id":"a","room":"R","command":{"type":"place"}}             | a | bad-request  | command.cell is missing
            {"type":"play","id":"a","room":"R","command":{"type":"place","cell":"4"}}  | a | bad-request  | whole number
            {"type":"play","id":"a","room":"R","command":{"type":"place","cell":4.5}}  | a | bad-request  | whole number
            {"type":"play","id":"a","room":"R","command":{"type":"place","cell":9}}    | a | illegal-move | not on the board
            {"type":"play","id":"a","room":"R","command":{"type":"place","cell":-1}}   | a | illegal-move | not on the board
            {"type":"play","id":"a","room":"R","command":{"type":"restart"}}           | a | illegal-move | cannot be restarted
            {"type":"play","id":"a","room":"R","command":{"type":"reset-score"}}       | a | illegal-move | one screen
            {"type":"play","id":"a","room":"R","command":{"type":"rematch"}}           | a | illegal-move | finished game
            {"type":"play","id":"a","room":"R","command":{"type":"resign"},"after":"b"}| a | stale        | not applied
            """)
    void badInputIsRefusedWithItsCauseAndLeavesTheGameUntouched(String text, String id, String code, String cause) {
        try (var match = Match.on(site)) {
            match.x().sendText(text.replace("\"R\"", '"' + match.room() + '"'));

            var refusal = match.x().take(message -> message.has("message"));
            assertThat(refusal.get("type").asString()).isEqualTo("refused");
            assertThat(refusal.get("id").stringValue(null)).isEqualTo(id);
            assertThat(refusal.get("code").asString()).isEqualTo(code);
            assertThat(refusal.get("message").asString()).contains(cause);
            assertThat(match.play(4).get("version").asInt()).isEqualTo(3);
        }
    }

    @Test
    void optionsMayBeLeftOutAndUnknownFieldsArePassedOver() {
        try (var socket = site.guest().connect()) {
            var snapshot = socket.ask(Map.of("type", "create", "game", "tictactoe", "mode", "friend", "mood", "good"));

            assertThat(snapshot.get("version").asInt()).isEqualTo(1);
            assertThat(snapshot.get("status").asString()).isEqualTo("waiting");
            assertThat(snapshot.get("players").get(1).isNull()).isTrue();
            assertThat(snapshot.get("result").isNull()).isTrue();
            assertThat(snapshot.at("/view/board").asString()).isEqualTo(".........");
        }
    }

    @Test
    void aBinaryMessageIsRefusedAndTheSocketStaysOpen() {
        try (var socket = site.guest().connect()) {
            socket.wire.sendBinary(ByteBuffer.allocate(5_000), true).join();

            assertThat(verdict(socket.take(message -> true))).isEqualTo("bad-request");
            assertThat(verdict(socket.ask(Map.of("type", "ping")))).isEqualTo("pong");
        }
    }

    /** Repeated, because the close follows hard on a send that may not have finished. */
    @RepeatedTest(20)
    void theSizeLimitCountsBytes() {
        String frame = "{\"type\":\"ping\",\"id\":\"a\",\"pad\":\"\"}";
        String padding = "棋".repeat(20_000) + "x".repeat(65_536 - 60_000 - frame.length());
        try (var socket = site.guest().connect()) {
            socket.sendText(frame.replace("\"\"", '"' + padding + '"'));
            assertThat(verdict(socket.answerTo("a"))).isEqualTo("pong");

            socket.sendText(frame.replace("\"\"", '"' + padding + "x\""));
            assertThat(socket.closeCode()).isEqualTo(1009);
        }
    }

    @Test
    void onlyTheSendersCopyOfAStepHasTheId() {
        try (var match = Match.on(site);
                var secondTab = match.xGuest().connect()) {
            secondTab.join(match.room());

            var own = match.play(4);

            assertThat(own.get("events").toString()).isEqualTo("[{\"type\":\"placed\",\"seat\":0,\"cell\":4}]");
            for (Socket other : new Socket[] {match.o(), secondTab}) {
                var copy = other.take(message -> message.path("version").asInt(0) == 3);
                assertThat(copy.has("id")).isFalse();
                assertThat(copy.get("events")).isEqualTo(own.get("events"));
            }
        }
    }

    @Test
    void requestsSentWithoutWaitingAreHandledInOrder() {
        try (var socket = site.guest().connect()) {
            String room = socket.open("tictactoe", "local");
            var ids = new ArrayList<String>();
            for (int cell : Match.draw()) {
                ids.add(socket.send(Map.of("type", "play", "room", room, "command", place(cell))));
            }

            assertThat(ids.stream().map(id -> socket.answerTo(id).get("version").asInt()))
                    .containsExactly(2, 3, 4, 5, 6, 7, 8, 9, 10);
            assertThat(socket.watch(room).at("/view/board").asString()).isEqualTo("XOXXOOOXX");
        }
    }

    @Test
    void aMoveThatBuildsOnARefusedOneIsStale() {
        try (var socket = site.guest().connect()) {
            String room = socket.open("tictactoe", "local");
            String first = socket.send(Map.of("type", "play", "room", room, "command", place(0)));
            String refused = socket.send(Map.of("type", "play", "room", room, "command", place(0), "after", first));
            String third = socket.send(Map.of("type", "play", "room", room, "command", place(1), "after", refused));

            assertThat(verdict(socket.answerTo(refused))).isEqualTo("illegal-move");
            assertThat(verdict(socket.answerTo(third))).isEqualTo("stale");
        }
    }

    @Test
    void oneSocketFollowsSeveralRoomsUntilItLeavesThem() {
        try (var left = Match.on(site);
                var kept = Match.on(site);
                var spectator = site.guest().connect()) {
            assertThat(spectator.watch(left.room()).get("seat").isNull()).isTrue();
            spectator.watch(kept.room());
            assertThat(verdict(spectator.ask(Map.of("type", "leave", "room", left.room()))))
                    .isEqualTo("left");

            left.play(4);
            kept.play(0);

            assertThat(spectator.event("placed").get("cell").asInt()).isZero();
            await().atMost(Site.PATIENCE)
                    .untilAsserted(() -> assertThat(
                                    spectator.ask(Map.of("type", "ping")).get("versions"))
                            .hasToString("{\"" + kept.room() + "\":3}"));
        }
    }
}
