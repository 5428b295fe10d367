package dev.parlor.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.json.Json;
import dev.parlor.support.Guest;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PublishingTest {
    private static final String LEVELS = "/api/slingshot/levels";
    private static final String POINT_BLANK = "{Name: '<i>Easy</i>', sling: [300, 556], pigs: [{x: '360', y: 560},]}";
    private static final Map<String, Object> WINNING_SHOT = Map.of("type", "launch", "pull", List.of(-150, 0));

    private final TestSite site = TestSite.shared();
    private final Guest author = site.guest();

    @Test
    void aFileIsCheckedWithNoCredentialsWhateverItsContentType() {
        var clean =
                site.send("POST", LEVELS + "/check", POINT_BLANK, "Content-Type", "application/x-www-form-urlencoded");
        var broken = site.send("POST", LEVELS + "/check", "{\n\n]");
        var huge = site.send("POST", LEVELS + "/check", " ".repeat(LevelText.MAX_BYTES + 1));

        assertThat(clean.json().at("/pigs/0/x").asInt()).isEqualTo(360);
        assertThat(List.of(broken.status(), huge.status())).containsOnly(400);
        assertThat(broken.json().get("detail").asString()).contains("line 3");
        assertThat(huge.json().get("detail").asString()).contains("262144 bytes");
        assertThat(broken.json().get("arguments")).hasToString("[\"syntax\",3,1]");
        assertThat(huge.json().get("arguments")).hasToString("[\"too-large\",262144]");
    }

    @Test
    void onlyWhoeverHasWonAPracticeRoomCanPublishItAndOnlyOnce() {
        try (Socket socket = author.connect()) {
            String room = open(socket, "practice", POINT_BLANK);
            String resigned = open(socket, "practice", POINT_BLANK);
            socket.play(resigned, "resign");
            assertThat(author.send("POST", LEVELS, proof(room)).status()).isEqualTo(409);
            assertThat(author.send("POST", LEVELS, proof(resigned)).status()).isEqualTo(409);
            socket.play(room, WINNING_SHOT);

            assertThat(site.send("POST", LEVELS, proof(room)).status()).isEqualTo(401);
            assertThat(site.guest().send("POST", LEVELS, proof(room)).status()).isEqualTo(403);
            var wordy = author.send("POST", LEVELS, Json.write(Map.of("room", room, "name", "n".repeat(61))));
            assertThat(wordy.status()).isEqualTo(400);
            assertThat(wordy.json().get("detail").asString()).contains("the limit is 60");
            var published = author.send("POST", LEVELS, proof(room));
            var renamed = author.send("POST", LEVELS, Json.write(Map.of("room", room, "name", "Other")));

            assertThat(published.status()).isEqualTo(201);
            assertThat(published.json().get("name").asString()).isEqualTo("<i>Easy</i>");
            assertThat(renamed.json()).isEqualTo(published.json());
            assertThat(site.get(LEVELS + "/" + published.json().get("id").asString())
                            .json())
                    .isEqualTo(published.json());
        }
    }

    @Test
    void aPublishedLevelHasItsOwnBoardAndCountsEachPlayerOnce() {
        String popular = publish();
        String newer = publish();
        for (Guest guest : List.of(author, site.guest(), site.guest())) {
            try (Socket socket = guest.connect()) {
                String retry = Socket.eventIn(socket.play(open(socket, "community", popular), "restart"), "rematched")
                        .get("room")
                        .asString();
                socket.join(retry);
                socket.play(retry, WINNING_SHOT);
                assertThat(guest.send("POST", LEVELS, proof(retry)).status()).isEqualTo(409);
            }
        }

        JsonNode board =
                site.get("/api/leaderboards/slingshot-community." + popular).json();
        assertThat(board.get("total").asInt()).isEqualTo(3);
        assertThat(board.at("/entries/0/value").asInt()).isEqualTo(21_666);
        assertThat(site.get("/leaderboards/slingshot-community." + popular).body())
                .contains("Slingshot: a published level");
        assertThat(site.get(LEVELS + "/" + popular).json().get("plays").asInt()).isEqualTo(3);
        assertThat(ids("?sort=most-played&limit=50")).containsSubsequence(popular, newer);
        assertThat(ids("?sort=newest&limit=50")).containsSubsequence(newer, popular);
        assertThat(ids("?limit=1&offset=1")).containsExactly(ids("?limit=2").get(1));
    }

    @Test
    void whatWasNeverPublishedIsNotFoundEvenWithADesignOfTheClientsOwn() {
        JsonNode design = site.send("POST", LEVELS + "/check", POINT_BLANK).json();
        try (Socket socket = author.connect()) {
            assertThat(Socket.verdict(
                            socket.create("slingshot", "community", Map.of("level", "nothing", "design", design))))
                    .isEqualTo("not-found");
        }
        assertThat(site.get(LEVELS + "/nothing").status()).isEqualTo(404);
        assertThat(site.get("/api/leaderboards/slingshot-community.nothing").status())
                .isEqualTo(404);
        assertThat(site.get(LEVELS + "?sort=best").status()).isEqualTo(400);
    }

    private String publish() {
        try (Socket socket = author.connect()) {
            String room = open(socket, "practice", POINT_BLANK);
            socket.play(room, WINNING_SHOT);
            return author.send("POST", LEVELS, proof(room)).json().get("id").asString();
        }
    }

    private List<String> ids(String query) {
        return site.get(LEVELS + query)
                .json()
                .get("levels")
                .valueStream()
                .map(level -> level.get("id").asString())
                .toList();
    }

    private static String open(Socket socket, String mode, String level) {
        return socket.create("slingshot", mode, Map.of("level", level))
                .get("room")
                .asString();
    }

    private static String proof(String room) {
        return Json.write(Map.of("room", room));
    }
}
