package dev.parlor.rooms.runtime;

import static dev.parlor.support.Socket.eventIn;
import static dev.parlor.support.Socket.verdict;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.TestSite;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class ClaimTest {
    private final TestSite site = TestSite.shared();

    @Test
    void theWinCanBeClaimedOnceTheOpponentHasBeenGoneForAMinute() {
        try (var match = Match.on(site)) {
            match.play(4, 0);
            leaveAsO(match);
            site.skip(ofSeconds(45));
            assertThat(verdict(match.x().play(match.room(), "claim"))).isEqualTo("illegal-move");

            site.skip(ofSeconds(15));

            assertThat(eventIn(match.x().play(match.room(), "claim"), "finished")
                            .toString())
                    .contains("\"winner\":0,\"reason\":\"abandoned\"");
        }
    }

    @Test
    void comingBackStartsTheMinuteAfresh() {
        try (var match = Match.on(site)) {
            match.play(4, 0);
            leaveAsO(match);
            site.skip(ofSeconds(59));
            match.o().join(match.room());
            leaveAsO(match);
            site.skip(ofSeconds(30));

            assertThat(verdict(match.x().play(match.room(), "claim"))).isEqualTo("illegal-move");
        }
    }

    @Test
    void onlyThePlayerWhoWaitsCanClaimAfterThreeMinutes() {
        try (var match = Match.on(site)) {
            match.play(4, 0);
            site.skip(ofSeconds(165));
            assertThat(verdict(match.o().play(match.room(), "claim"))).isEqualTo("illegal-move");

            site.skip(ofSeconds(15));

            assertThat(verdict(match.x().play(match.room(), "claim"))).isEqualTo("illegal-move");
            assertThat(eventIn(match.o().play(match.room(), "claim"), "finished")
                            .toString())
                    .contains("\"winner\":1,\"reason\":\"timeout\"");
        }
    }

    @Test
    void beforeBothHaveMovedThereIsNoClaimAndTheRoomExpiresUnratedAfterADay() {
        try (var match = Match.on(site)) {
            site.skip(ofHours(12));
            match.play(4);
            leaveAsO(match);
            site.skip(ofHours(23));
            assertThat(verdict(match.x().play(match.room(), "claim"))).isEqualTo("illegal-move");

            site.skip(ofMinutes(61));

            assertThat(match.x().event("finished").toString()).contains("\"winner\":null,\"reason\":\"aborted\"");
            assertThat(match.xGuest()
                            .get("/api/leaderboards/tictactoe?around=me")
                            .body())
                    .doesNotContain(match.xGuest().id());
        }
    }

    @Test
    void aDeadlineFiresWithNobodyConnected() {
        String room;
        try (var inviter = site.guest().connect()) {
            room = inviter.open("tictactoe", "friend");
        }

        site.skip(ofDays(1));

        // Asking the API would wake the room, so the test looks at the table.
        await().atMost(Site.PATIENCE)
                .until(() -> site.bean(JdbcTemplate.class)
                                .queryForObject("SELECT finished_at FROM room WHERE id = ?", Long.class, room)
                        != null);
    }

    private static void leaveAsO(Match match) {
        match.o().ask(Map.of("type", "leave", "room", match.room()));
    }
}
