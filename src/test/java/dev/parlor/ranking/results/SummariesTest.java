package dev.parlor.ranking.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.sliding.Sliding;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.rooms.rules.FinishedRoom;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Past;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** A summary gives what counting every result would, and a reader reads only the last results. */
class SummariesTest {
    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest();
    private final List<Guest> opponents = List.of(site.guest(), site.guest());

    @Test
    void aProfileCountsEveryGameOnceHoweverOftenItIsRead() {
        new Past(site).duels(player, opponents, 600);

        for (int reading = 0; reading < 2; reading++) {
            JsonNode profile = profile();
            assertThat(profile.at("/games/0/duels").toString()).isEqualTo("{\"wins\":400,\"draws\":0,\"losses\":200}");
            assertThat(profile.get("headToHead").toString()).isEqualTo("{\"wins\":100,\"draws\":0,\"losses\":200}");
            assertThat(profile.at("/games/0/ratings")
                            .valueStream()
                            .map(point -> point.get("rating").asInt()))
                    .hasSize(101)
                    .endsWith(1_099, 1_100);
            assertThat(progress(profile))
                    .containsAllEntriesOf(
                            Map.of("old-hand", 250, "habit", 7, "hat-trick", 2, "sociable", 2, "rivals", 10));
        }
        JsonNode page =
                player.get("/api/players/" + player.id() + "/games?offset=597").json();
        assertThat(page.get("total").asInt()).isEqualTo(600);
        assertThat(page.get("games").valueStream().map(game -> game.get("room").asString()))
                .containsExactly(player.id() + "-2", player.id() + "-1", player.id() + "-0");
        assertThat(player.get("/api/me/export.json").json().get("results")).hasSize(600);
    }

    @Test
    void olderGamesAreNotReadAgain() {
        new Past(site).duels(player, opponents, 600);
        profile();

        site.bean(JdbcTemplate.class).update("UPDATE duel_result SET points = 1 WHERE player_id = ?", player.id());

        assertThat(profile().at("/games/0/duels/draws").asInt()).isBetween(1, Summaries.MOST_UNCOUNTED);
    }

    @Test
    void aNewGameAStruckOneAndOneThatCommitsBehindTheMarkAllShow() {
        new Past(site).duels(player, opponents, 300);
        profile();
        Match.played(player, opponents.get(0));
        assertThat(profile().at("/games/0/duels/wins").asInt()).isEqualTo(201);

        site.bean(GroupCommit.class).call(() -> site.bean(Corrections.class).strike(player.id() + "-0"));
        assertThat(profile().at("/games/0/duels/wins").asInt()).isEqualTo(200);

        var late = new FinishedRoom(
                new Past(site).longRoom(player, 2),
                Map.of(0, player.id()),
                Outcome.solo(true, 1, Sliding.SOLVED),
                new Ranking.Unranked("hint"),
                1);
        site.bean(GroupCommit.class)
                .submit(() -> site.bean(Recorder.class).write(List.of(late)))
                .join();
        assertThat(profile().at("/games/1/played").asInt()).isEqualTo(1);
    }

    @Test
    void aHistoryCountsEveryAttempt() {
        new Past(site).attempts(player, 350);

        for (int reading = 0; reading < 2; reading++) {
            JsonNode history = player.get("/api/me/history/sliding-3x3-ao5").json();
            assertThat(Stream.of(
                                    "/attempts",
                                    "/successes",
                                    "/bestMs",
                                    "/averageOf5/bestMs",
                                    "/averageOf5/latestMs",
                                    "/latest/0/timeMs",
                                    "/latest/0/averageOf5Ms")
                            .map(figure -> history.at(figure).asInt()))
                    .containsExactly(350, 300, 10_000, 10_002, 10_347, 10_250, 10_248);
            assertThat(history.get("latest")).hasSize(100);
        }
    }

    @Test
    void attemptsBroughtFromAGuestDoNotCountTowardsTheNextAverage() {
        Guest guest = site.guest();
        new Past(site).attempts(guest, 4);
        new Past(site).attempts(player, 1);

        site.bean(GroupCommit.class)
                .submit(() -> site.bean(ResultData.class).merge(guest.id(), player.id()))
                .join();

        JsonNode history = player.get("/api/me/history/sliding-3x3-ao5").json();
        assertThat(List.of(
                        history.get("attempts").asInt(),
                        history.get("ownAttempts").asInt()))
                .containsExactly(5, 1);
        assertThat(history.at("/averageOf5/bestMs").isNull()).isTrue();
    }

    private JsonNode profile() {
        return opponents.get(0).get("/api/players/" + player.id()).json();
    }

    private static Map<String, Integer> progress(JsonNode profile) {
        return profile.get("achievements")
                .valueStream()
                .collect(Collectors.toMap(
                        each -> each.get("name").asString(),
                        each -> each.get("progress").asInt()));
    }
}
