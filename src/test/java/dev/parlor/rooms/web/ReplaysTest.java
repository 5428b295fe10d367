package dev.parlor.rooms.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Match;
import dev.parlor.support.Past;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ReplaysTest {
    private final TestSite site = TestSite.shared();

    @Test
    void eachPastVersionShowsTheBoardAsItWasAtThatStep() {
        try (var match = Match.on(site)) {
            match.play(Match.xWins());
            String room = "/api/rooms/" + match.room();
            JsonNode steps = site.get(room + "/steps").json().get("steps");

            JsonNode then = match.xGuest().get(room + "?version=4").json();
            assertThat(then.at("/view/board").asString()).isEqualTo("X..O.....");
            assertThat(then.get("status").asString()).isEqualTo("playing");
            assertThat(then.get("seat").isNull()).isTrue();
            assertThat(then.get("at")).isEqualTo(steps.at("/3/at"));
            assertThat(site.get(room + "?version=7").json().get("view"))
                    .isEqualTo(match.snapshot().get("view"));
        }
    }

    @Test
    void aLongRoomIsReadWholeAndLookedIntoAtAnyStep() {
        String room = "/api/rooms/" + new Past(site).longRoom(site.guest(), 1_283);

        assertThat(site.get(room + "/steps")
                        .json()
                        .get("steps")
                        .valueStream()
                        .map(step -> step.get("version").asInt()))
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(1, 1_283).boxed().toList());
        for (int version : new int[] {1, 32, 33, 99, 100, 101, 700, 1_282}) {
            JsonNode then = site.get(room + "?version=" + version).json();
            assertThat(then.get("version").asInt()).isEqualTo(version);
            assertThat(then.at("/view/moves").asInt()).isEqualTo(version - 1);
        }
    }

    @Test
    void thereIsNoLookingBackBeforeTheEndOrPastIt() {
        try (var match = Match.on(site)) {
            String room = "/api/rooms/" + match.room();
            assertThat(site.get(room + "?version=1").status()).isEqualTo(404);

            match.play(Match.xWins());
            for (String version : List.of("0", "8")) {
                assertThat(site.get(room + "?version=" + version)
                                .json()
                                .get("detail")
                                .asString())
                        .isEqualTo("version must be from 1 to 7");
            }
            assertThat(site.get(room + "?version=last").status()).isEqualTo(400);
        }
    }
}
