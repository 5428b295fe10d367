package dev.parlor.ranking.results;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Admin;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

class RatingsTest {
    private static final String BOARD = "/api/leaderboards/tictactoe";

    private final TestSite site = TestSite.shared();

    @Test
    void oneGamePutsBothPlayersOnTheBoardAsProvisional() {
        try (var match = Match.on(site)) {
            match.play(Match.xWins());

            assertThat(ownRow(match.xGuest(), "all").toString())
                    .endsWith("\"value\":1662,\"wins\":1,\"draws\":0,\"losses\":0,\"provisional\":true}");
            assertThat(ownRow(match.oGuest(), "all").toString())
                    .endsWith("\"value\":1338,\"wins\":0,\"draws\":0,\"losses\":1,\"provisional\":true}");
        }
    }

    @Test
    void ofTwoEqualRatingsTheEarlierComesFirst() {
        var winners = new ArrayList<Guest>();
        for (int game = 0; game < 8; game++) {
            winners.add(site.guest());
            play(winners.get(game), site.guest(), Match.xWins());
            site.skip(Duration.ofMillis(1));
        }

        assertThat(winners.stream()
                        .map(winner -> ownRow(winner, "all").get("rank").asInt())
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void everyPageAndOwnRankAgreesWithAPlainSort() {
        var random = new Random(1);
        List<Guest> players = Stream.generate(site::guest).limit(5).toList();
        for (int game = 0; game < 60; game++) {
            int x = random.nextInt(5);
            play(
                    players.get(x),
                    players.get((x + 1 + random.nextInt(4)) % 5),
                    game % 3 == 0 ? Match.draw() : Match.xWins());
        }
        play(site.guest(), players.get(0), Match.xWins());

        var all = entries(site.get(BOARD + "?limit=1000").json());

        assertThat(all)
                .isSortedAccordingTo(
                        comparing((JsonNode row) -> row.get("provisional").asBoolean())
                                .thenComparing(row -> -row.get("value").asInt()));
        assertThat(all)
                .map(row -> row.get("provisional").asBoolean())
                .startsWith(false)
                .endsWith(true);
        assertThat(all.stream().map(row -> row.get("rank").asInt()))
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(1, all.size()).boxed().toList());
        assertThat(entries(site.get(BOARD + "?limit=3&offset=2").json())).isEqualTo(all.subList(2, 5));
        assertThat(players).allSatisfy(player -> assertThat(all).contains(ownRow(player, "all")));
    }

    @Test
    void aPeriodRanksByThePointsWonInIt() {
        var first = site.guest();
        var second = site.guest();
        play(first, second, Match.xWins());
        site.skip(Duration.ofDays(31));
        play(first, second, Match.draw());
        play(second, first, Match.xWins());

        for (String period : List.of("day", "week", "month")) {
            assertThat(ownRow(second, period).get("value").asInt()).isEqualTo(3);
            assertThat(ownRow(first, period).get("value").asInt()).isEqualTo(1);
        }
    }

    @Test
    void aPlayerWhoComesBackAfterYearsIsProvisionalAgain() {
        var first = site.guest();
        var second = site.guest();
        IntStream.range(0, 15).forEach(game -> play(first, second, Match.draw()));
        site.bean(JdbcTemplate.class)
                .update(
                        "UPDATE rating SET played_at = played_at - ? WHERE player_id = ?",
                        Duration.ofDays(1_000).toMillis(),
                        first.id());
        assertThat(ownRow(first, "all").get("provisional").asBoolean()).isFalse();

        play(first, second, Match.draw());

        assertThat(ownRow(first, "all").get("provisional").asBoolean()).isTrue();
        assertThat(ownRow(second, "all").get("provisional").asBoolean()).isFalse();
    }

    @Test
    void strikingFarmedWinsLeavesTheRatingOfTheGamesThatStand() {
        var farmer = site.guest();
        var victim = site.guest();
        play(victim, site.guest(), Match.xWins());
        List<String> farmed =
                Stream.generate(() -> Match.played(farmer, victim)).limit(5).toList();
        var honest = site.guest();
        play(honest, farmer, Match.xWins());
        List<JsonNode> others = Stream.of(victim, honest)
                .map(other -> ownRow(other, "all").get("value"))
                .toList();

        farmed.forEach(room ->
                assertThat(Admin.of(site).act("strike", "room", room).status()).isEqualTo(200));

        assertThat(ownRow(farmer, "all").toString())
                .endsWith("\"value\":1338,\"wins\":0,\"draws\":0,\"losses\":1,\"provisional\":true}");
        assertThat(Stream.of(victim, honest).map(other -> ownRow(other, "all").get("value")))
                .isEqualTo(others);
    }

    private static void play(Guest x, Guest o, int... cells) {
        try (var match = Match.between(x, o)) {
            match.play(cells);
        }
    }

    private static JsonNode ownRow(Guest guest, String period) {
        var row =
                guest.get(BOARD + "?around=me&limit=1&period=" + period).json().at("/entries/0");
        assertThat(row.at("/player/id").asString()).isEqualTo(guest.id());
        return row;
    }

    private static List<JsonNode> entries(JsonNode page) {
        return page.get("entries").valueStream().toList();
    }
}
