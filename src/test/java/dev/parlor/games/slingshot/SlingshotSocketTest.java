package dev.parlor.games.slingshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.games.slingshot.physics.Aim;
import dev.parlor.support.Guest;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SlingshotSocketTest {
    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest();

    @Test
    void winningALevelUnlocksTheNextAndReachesBothBoards() {
        try (Socket socket = player.connect()) {
            assertThat(Socket.verdict(socket.create("slingshot", "campaign", Map.of("level", 2))))
                    .isEqualTo("locked");
            JsonNode step = winFirstLevel(socket);
            int score = Socket.eventIn(step, "finished").get("score").asInt();

            assertThat(types(step)).containsExactly("launched", "settled", "finished");
            assertThat(socket.create("slingshot", "campaign", Map.of())
                            .at("/view/number")
                            .asInt())
                    .isEqualTo(2);
            assertThat(player.get("/api/me/progress/slingshot")
                            .json()
                            .at("/levels/0/best")
                            .asInt())
                    .isEqualTo(score);
            for (String board : List.of("slingshot", "slingshot-level.1")) {
                JsonNode own = player.get("/api/leaderboards/" + board + "?around=me&limit=1")
                        .json();
                assertThat(own.at("/entries/0/value").asInt()).isEqualTo(score);
            }
        }
        assertThat(site.get("/leaderboards/slingshot-level.1").body()).contains("Slingshot: level 1");
        assertThat(site.get("/leaderboards").body())
                .contains("/leaderboards/slingshot")
                .doesNotContain("/leaderboards/slingshot-level");
        assertThat(site.get("/api/leaderboards/slingshot-level.25").status()).isEqualTo(404);
    }

    @Test
    void aTapSentRightBehindItsLaunchReplacesTheRestOfTheShot() {
        try (Socket socket = player.connect()) {
            String room = practice(socket, "{birds: ['hammer', 'plain'], pigs: [{x: 900, y: 560}]}");
            String launch = socket.send(Map.of(
                    "type", "play", "room", room, "command", Map.of("type", "launch", "pull", List.of(-20, 148))));
            JsonNode tapped = socket.play(room, Map.of("type", "tap", "atMs", 1_800.5));

            assertThat(types(tapped)).containsExactly("tapped", "settled");
            assertThat(tapped.at("/events/0/atMs").asInt()).isEqualTo(1_792);
            assertThat(socket.answerTo(launch).at("/events/0").propertyNames())
                    .containsExactly("type", "bird", "pull", "at", "contactMs", "birdsLeft", "flight");
        }
    }

    @Test
    void aShotIsScoredOnceAfterThePlayerHasLeft() {
        String room;
        try (Socket spectator = site.guest().connect()) {
            try (Socket socket = player.connect()) {
                room = practice(socket, "{birds: ['dart'], sling: [300, 556], pigs: [{x: 360, y: 560}]}");
                spectator.watch(room);
                socket.play(room, Map.of("type", "launch", "pull", List.of(-150, 0)));
            }
            assertThat(spectator.event("finished").get("score").asInt()).isEqualTo(5_000);
        }

        assertThat(site.get("/api/rooms/" + room + "/steps")
                        .json()
                        .get("steps")
                        .valueStream()
                        .flatMap(step -> types(step).stream()))
                .containsOnlyOnce("staged", "launched", "settled", "finished");
    }

    @Test
    void aLevelOfTwoHundredBodiesCanBeSentAndShotAt() {
        var blocks = IntStream.range(0, 199)
                .mapToObj(index -> Map.of("type", "wood", "x", 500 + index % 40 * 50, "y", 560 - index / 40 * 40))
                .toList();
        try (Socket socket = player.connect()) {
            JsonNode opened = socket.create(
                    "slingshot",
                    "practice",
                    Map.of(
                            "level",
                            Map.of("width", 2_880, "blocks", blocks, "pigs", List.of(Map.of("x", 40, "y", 560)))));
            JsonNode step =
                    socket.play(opened.get("room").asString(), Map.of("type", "launch", "pull", List.of(-150, 10)));

            assertThat(opened.at("/view/blocks").size()).isEqualTo(199);
            assertThat(Socket.eventIn(step, "settled").get("points").asInt()).isPositive();
        }
    }

    /** Tries the plan with each slip in turn, so that nothing hangs on how one collapse goes. */
    private static JsonNode winFirstLevel(Socket socket) {
        for (int slip = 0; slip < Plans.SLIPS.size(); slip++) {
            String room = socket.open("slingshot", "campaign");
            for (Plans.Move move : Plans.of(1).shots()) {
                Aim aim = Plans.slipped(move.aim(), slip);
                JsonNode step = socket.play(room, Map.of("type", "launch", "pull", List.of(aim.pullX(), aim.pullY())));
                if (step.at("/events/2/won").asBoolean(false)) {
                    return step;
                }
            }
        }
        throw new AssertionError("no slip of the first level's plan wins");
    }

    private static String practice(Socket socket, String level) {
        return socket.create("slingshot", "practice", Map.of("level", level))
                .get("room")
                .asString();
    }

    private static List<String> types(JsonNode step) {
        return step.path("events")
                .valueStream()
                .map(event -> event.get("type").asString())
                .toList();
    }
}
