package dev.parlor.stored;

import static dev.parlor.stored.Recorded.assertHolds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Catalog;
import dev.parlor.support.Guest;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Games that earlier versions stored replay unchanged. If this fails, mend the program and never the files. */
class StoredGamesTest {
    private final TestSite site = TestSite.shared();

    static List<Path> files() throws IOException {
        try (var files = Files.list(StoredGame.FOLDER)) {
            return files.sorted().toList();
        }
    }

    @Test
    void everyGameAndModeHasOne() throws IOException {
        assertThat(files())
                .as("the stored games; GameRecorder adds what is missing")
                .containsAll(site.bean(Catalog.class).games().stream()
                        .flatMap(game ->
                                game.allModes().stream().map(mode -> StoredGame.fileOf(game.name(), mode.name())))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("files")
    void itsSnapshotAndItsStepsEndOnTheRecordedBoardAndScore(Path file) throws IOException {
        StoredGame stored = StoredGame.read(file);
        Guest player = stored.loadInto(site);
        String address = "/api/rooms/" + stored.room().get("id");
        for (String query : List.of("", "?version=" + stored.steps().size())) {
            JsonNode snapshot = player.get(address + query).json();
            assertHolds(snapshot.path("view"), stored.view(), "view");
            assertHolds(snapshot.path("result"), stored.result(), "result");
        }

        List<JsonNode> steps =
                player.get(address + "/steps").json().get("steps").valueStream().toList();
        assertThat(steps).hasSameSizeAs(stored.steps());
        assertHolds(Socket.eventIn(steps.get(steps.size() - 1), "finished"), stored.result(), "finished");
        if (Onlooker.KNOWN_GAMES.contains((String) stored.room().get("game"))) {
            assertEventsLeadToTheEnd(
                    stored, player.get(address + "?version=1").json().get("view"), steps);
        }
    }

    private static void assertEventsLeadToTheEnd(StoredGame stored, JsonNode firstView, List<JsonNode> steps) {
        List<JsonNode> events = steps.stream()
                .skip(1)
                .flatMap(step -> step.get("events").valueStream())
                .toList();
        if (!stored.view().has("boards")) {
            assertEndsOn(stored.view(), firstView, events);
        }
        for (int index = 0; index < stored.view().path("boards").size(); index++) {
            int seat = index;
            JsonNode started = events.stream()
                    .filter(event -> event.has("boards"))
                    .findFirst()
                    .orElseThrow();
            assertEndsOn(
                    stored.view().at("/boards/" + seat),
                    started.at("/boards/" + seat),
                    events.stream()
                            .filter(event -> event.path("seat").asInt(-1) == seat)
                            .toList());
        }
    }

    private static void assertEndsOn(JsonNode lastView, JsonNode firstView, List<JsonNode> events) {
        var onlooker = new Onlooker(firstView);
        Onlooker.Ending start = Onlooker.Ending.of(firstView);
        events.forEach(onlooker::follow);
        assertThat(onlooker.ending()).isEqualTo(Onlooker.Ending.of(lastView)).isNotEqualTo(start);
    }
}
