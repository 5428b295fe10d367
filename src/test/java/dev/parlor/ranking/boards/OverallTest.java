package dev.parlor.ranking.boards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.HouseOpponent;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.players.identity.Player;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Socket;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import tools.jackson.databind.JsonNode;

class OverallTest {
    private static final Leaderboard RATINGS = new Leaderboard("ratings", Leaderboard.Kind.RATING, "");
    private static final Leaderboard SCORES = new Leaderboard("scores", Leaderboard.Kind.HIGH_SCORE, "", 6_000);
    private static final Leaderboard TIMES = new Leaderboard("times", Leaderboard.Kind.BEST_TIME, "", 60_000);

    @Test
    void parEarnsHalfAndBetterResultsComeNearTheMost() {
        assertThat(LongStream.of(0, 2_000, 6_000, 18_000).map(score -> Overall.pointsFor(SCORES, score, false)))
                .containsExactly(1L, 250L, 500L, 750L);
        assertThat(LongStream.of(180_000, 60_000, 20_000).map(ms -> Overall.pointsFor(TIMES, ms, false)))
                .containsExactly(250L, 500L, 750L);
        assertThat(LongStream.of(1_100, 1_500, 1_900).map(rating -> Overall.pointsFor(RATINGS, rating, false)))
                .containsExactly(91L, 500L, 909L);
        assertThat(Overall.pointsFor(RATINGS, 1_500, true)).isEqualTo(250);
        assertThat(Overall.pointsFor(new Leaderboard("own-level", Leaderboard.Kind.HIGH_SCORE, ""), 9_999_999, false))
                .isEqualTo(1);
    }

    @Test
    void onH2APlayersPointsAreFoundWithoutReadingOthersStandings() {
        var database = new SingleConnectionDataSource("jdbc:h2:mem:", true);
        try (database) {
            Flyway.configure().dataSource(database).target("3").load().migrate();
            var jdbc = new JdbcTemplate(database);
            jdbc.update(
                    "INSERT INTO standing SELECT X, 'gomoku', 'all', 0, 0, FALSE, 0, 0, 0, NULL, X'00' FROM SYSTEM_RANGE(1, 1000)");

            assertThat(jdbc.queryForObject("EXPLAIN ANALYZE " + Overall.ALL_TIME_OF_PLAYERS, String.class, (Object)
                            new String[] {"7", "70"}))
                    .containsPattern("scanCount: \\d\\b");
        }
    }

    @Test
    void aGameCountsOnceByItsBestBoardAndGamesAddUp() {
        TestSite site = TestSite.shared();
        Guest guest = site.guest();
        try (Socket socket = guest.connect()) {
            JsonNode daily = socket.create("sliding", "daily", Map.of());
            long dailyMs = timeOf(Solo.solve(site, socket, daily.get("room").asString(), daily.get("view")));
            long best = Overall.pointsFor(TIMES, dailyMs, false);
            assertThat(guest.ownRow("overall", "all").orElseThrow().get("value").asLong())
                    .isEqualTo(best);

            JsonNode small = socket.create("sliding", "ranked", Map.of("rows", 3));
            site.skip(Duration.ofMinutes(5));
            Solo.solve(site, socket, small.get("room").asString(), small.get("view"));
            Match.played(guest, site.guest());

            JsonNode row = guest.ownRow("overall", "week").orElseThrow();
            assertThat(row.get("value").asLong()).isEqualTo(best + Overall.pointsFor(RATINGS, 1_662, true));
            assertThat(row.get("tiebreak").asInt()).isEqualTo(2);
            assertThat(List.of("/leaderboards/overall?period=day", "/projector?board=overall"))
                    .allMatch(page -> site.get(page).body().contains("All games"));
        }
    }

    @Test
    void aMilestoneStandsAboveTheFirstLowerRowOfItsOwnPage() {
        var weak = new HouseOpponent("weak", 1_200);
        var middle = new HouseOpponent("middle", 1_500);
        var strong = new HouseOpponent("strong", 1_800);
        List<HouseOpponent> house = List.of(weak, middle, strong);

        assertThat(BoardView.milestonesAmong(List.of(row(1, 1_600), row(2, 1_300)), 2, house))
                .containsExactly(List.of(strong), List.of(middle), List.of(weak));
        assertThat(BoardView.milestonesAmong(List.of(row(51, 1_600), row(52, 1_300)), 99, house))
                .containsExactly(List.of(), List.of(middle), List.of());
    }

    private static Entry row(int rank, long rating) {
        return new Entry(
                rank,
                new Player("id", "name", false),
                rating,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    private static long timeOf(JsonNode lastStep) {
        return Socket.eventIn(lastStep, "finished").get("score").asLong();
    }
}
