package dev.parlor.features.slingshotworkshop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.platform.json.Json;
import dev.parlor.support.Admin;
import dev.parlor.support.Guest;
import dev.parlor.support.Site;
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
            var resent = author.send("POST", LEVELS, proof(room));
            var renamed = author.send("POST", LEVELS, Json.write(Map.of("room", room, "name", "Other")));

            assertThat(published.status()).isEqualTo(201);
            assertThat(published.json().get("name").asString()).isEqualTo("<i>Easy</i>");
            assertThat(resent.json()).isEqualTo(published.json());
            assertThat(renamed.text("name")).isEqualTo("Other");
            assertThat(author.send("POST", LEVELS, proof(room)).json()).isEqualTo(renamed.json());
            assertThat(site.get(LEVELS + "/" + published.json().get("id").asString())
                            .json())
                    .isEqualTo(renamed.json());
        }
    }

    @Test
    void aCheckWarnsOfKeysPassedOverAndTakesADraftWithNoPig() {
        String file = "{objects: [], pigs: []}";
        var draft = site.send(
                "POST", LEVELS + "/check?draft=true", file, "Content-Type", "application/x-www-form-urlencoded");

        assertThat(draft.json().at("/warnings/0/keys")).hasToString("[\"objects\"]");
        assertThat(draft.json().get("width").asInt()).isEqualTo(960);
        assertThat(site.send("POST", LEVELS + "/check", file).status()).isEqualTo(400);
        assertThat(site.send("POST", LEVELS + "/check", POINT_BLANK).json().has("warnings"))
                .isFalse();
    }

    @Test
    void itsAuthorRenamesALevelAndTakesItOffTheListWithItsBoardAndReplaysKept() {
        String id = publish();
        String path = LEVELS + "/" + id;
        String run;
        try (Socket socket = site.guest().connect()) {
            run = open(socket, "community", id);
            socket.play(run, WINNING_SHOT);
        }
        String change = Site.body("name", " Better ", "listed", false);
        assertThat(site.send("PATCH", path, change).status()).isEqualTo(401);
        assertThat(site.guest().send("PATCH", path, change).status()).isEqualTo(403);
        assertThat(author.send("PATCH", path, Site.body("name", "n".repeat(61))).status())
                .isEqualTo(400);

        JsonNode changed = author.send("PATCH", path, change).json();

        assertThat(List.of(changed.get("name"), changed.at("/level/name")))
                .map(JsonNode::asString)
                .containsOnly("Better");
        assertThat(changed.get("plays").asInt()).isEqualTo(1);
        assertThat(ids("?limit=50")).doesNotContain(id);
        assertThat(author.get("/api/me/slingshot/levels").json().get("levels")).containsExactly(changed);
        assertThat(site.get("/api/leaderboards/slingshot-community." + id)
                        .json()
                        .at("/entries/0/room")
                        .asString())
                .isEqualTo(run);
        assertThat(site.get("/r/" + run).status()).isEqualTo(200);
        assertThat(author.send("PATCH", path, Site.body("listed", true)).text("name"))
                .isEqualTo("Better");
        assertThat(ids("?limit=50")).contains(id);
        Admin.of(site).act("levels/" + id + "/hide");
        assertThat(author.send("PATCH", path, change).status()).isEqualTo(404);
    }

    @Test
    void aLevelThatCannotOpenIsRefusedWithItsCause() {
        String slope =
                "{blocks: [{type: 'rock', shape: 'ramp-down', x: 900, y: 480, w: 200, h: 200}], pigs: [{x: 940, y: 480}]}";
        try (Socket socket = author.connect()) {
            assertThat(socket.create("slingshot", "practice", Map.of("level", slope))
                            .get("arguments"))
                    .hasToString("[\"pigs-roll-off\"]");
            assertThat(socket.create("slingshot", "campaign", Map.of("level", 99))
                            .get("arguments"))
                    .hasToString("[\"no-such-level\",24]");
            assertThat(socket.create("slingshot", "campaign", Map.of("level", 5))
                            .get("arguments"))
                    .hasToString("[\"locked\",5,4]");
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
