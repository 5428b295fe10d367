package dev.parlor.features.analysis;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

class AnalysisTest {
    private final TestSite site = TestSite.shared();

    @Test
    void aFinishedGameIsAnalysedOnceAndNoneBeforeItsEnd() {
        try (var match = Match.on(site)) {
            match.play(4, 1, 0, 8, 6, 3);
            assertThat(site.get(pathOf(match.room())).status()).isEqualTo(404);
            match.play(2);

            JsonNode moves = analysisOf(match.room()).get("moves");
            assertThat(moves.valueStream().map(move -> move.get("version").asInt()))
                    .containsExactly(3, 4, 5, 6, 7, 8, 9);
            assertThat(moves.get(1).toString()).contains("\"seat\":1,\"cell\":1,\"verdict\":\"losing\"");

            site.bean(GroupCommit.class)
                    .submit(() -> site.bean(JdbcTemplate.class)
                            .update("UPDATE analysis SET body = '{\"moves\":[]}' WHERE room_id = ?", match.room()))
                    .join();
            assertThat(analysisOf(match.room()).get("moves"))
                    .as("the stored one")
                    .isEmpty();
        }
    }

    @Test
    void aGameFromGivenMovesListsThemAndLeavesOutWhatWasTakenBack() {
        try (Socket socket = site.guest().connect()) {
            assertThat(verdict(socket.create("gomoku", "computer", Map.of("moves", List.of(112, 112)))))
                    .isEqualTo("bad-request");
            String room = socket.create("gomoku", "computer", Map.of("level", "easy", "moves", List.of(112, 113)))
                    .get("room")
                    .asString();
            socket.play(room, Match.place(0));
            socket.play(room, "take-back");
            int version = socket.play(room, Match.place(224)).get("version").asInt();
            socket.play(room, "resign");

            JsonNode analysis = analysisOf(room);
            assertThat(analysis.get("moves").valueStream().map(move -> move.get("cell") + "@" + move.get("version")))
                    .startsWith("112@1", "113@1", "224@" + version);
            assertThat(analysis.get("record").asString())
                    .startsWith("1. h8 i8 2. o1")
                    .endsWith("0-1");
        }
    }

    @Test
    void aRunOfOnePlayerAndAnUnknownRoomHaveNone() {
        try (Socket socket = site.guest().connect()) {
            String room = socket.open("sliding", "practice");
            socket.play(room, "resign");

            assertThat(site.get(pathOf(room)).text("detail")).contains("game of turns");
            assertThat(site.get(pathOf("nothing")).status()).isEqualTo(404);
        }
    }

    /** The server holds each request for a moment while it works. */
    private JsonNode analysisOf(String room) {
        Site.Answer answer = Stream.generate(() -> site.get(pathOf(room)))
                .limit(240)
                .filter(next -> next.status() != 202)
                .findFirst()
                .orElseThrow();
        assertThat(answer.status()).as(answer.body()).isEqualTo(200);
        return answer.json();
    }

    private static String pathOf(String room) {
        return "/api/rooms/" + room + "/analysis";
    }
}
