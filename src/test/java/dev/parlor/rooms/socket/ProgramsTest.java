package dev.parlor.rooms.socket;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What lets a program find its way with no page. */
class ProgramsTest {
    private final TestSite site = TestSite.shared();

    @Test
    void theGamesListTheOptionsThatAClientMaySend() {
        assertThat(optionsOf("gomoku", "friend"))
                .containsExactly("clock", "opponent", "rated", "side", "rules", "opening");
        assertThat(optionsOf("tictactoe", "local")).isEmpty();
        assertThat(optionsOf("tictactoe", "house")).containsExactly("opponent");
        assertThat(optionsOf("sliding", "daily")).containsExactly("day", "cols", "rows");
        assertThat(optionsOf("slingshot", "community")).containsExactly("level");
    }

    @Test
    void optionsThatWerePassedOverAreNamedInTheAnswerAndInThatToAResend() {
        try (Socket socket = site.guest().connect()) {
            Map<String, ?> create = Map.of(
                    "type",
                    "create",
                    "id",
                    "one",
                    "game",
                    "tictactoe",
                    "mode",
                    "computer",
                    "options",
                    Map.of("level", "easy", "Seat\"", 1, "rules", "standard"));

            for (JsonNode answer : List.of(socket.ask(create), socket.ask(create))) {
                assertThat(answer.get("ignored").valueStream().map(JsonNode::asString))
                        .containsExactlyInAnyOrder("Seat\"", "rules");
                assertThat(socket.watch(answer.get("room").asString()).has("ignored"))
                        .isFalse();
            }
            assertThat(socket.create("gomoku", "local", Map.of("rules", "standard"))
                            .has("ignored"))
                    .isFalse();
            assertThat(socket.create("sliding", "daily", Map.of("practice", true))
                            .get("ignored")
                            .toString())
                    .isEqualTo("[\"practice\"]");
        }
    }

    @Test
    void joinTakesACodeAsPeopleTypeItUnderTheAddressesLimit() {
        try (var limited = new TestSite(null);
                Socket inviter = limited.guest().connect();
                Socket friend = limited.guest().connect()) {
            JsonNode room = inviter.create("tictactoe", "friend", Map.of());
            String code = room.get("code").asString();

            JsonNode joined = friend.join(" " + code.toLowerCase(Locale.ROOT));
            assertThat(joined.get("room")).isEqualTo(room.get("room"));
            assertThat(joined.get("seat").asInt()).isOne();
            assertThat(verdict(friend.join("AAAAA"))).isEqualTo("not-found");

            assertThat(Stream.generate(() -> limited.get("/join?code=AAAAA").status())
                            .limit(1000)
                            .anyMatch(status -> status == 429))
                    .isTrue();
            // The allowance fills again meanwhile, so one or two may still pass.
            assertThat(Stream.generate(() -> verdict(friend.join(code))).limit(10))
                    .contains("rate-limited");
            assertThat(verdict(friend.join(room.get("room").asString()))).isEqualTo("snapshot");
        }
    }

    private List<String> optionsOf(String game, String mode) {
        return site.get("/api/games")
                .json()
                .get("games")
                .valueStream()
                .filter(listed -> listed.get("game").asString().equals(game))
                .flatMap(listed -> listed.get("modes").valueStream())
                .filter(listed -> listed.get("mode").asString().equals(mode))
                .findAny()
                .orElseThrow()
                .get("options")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }
}
