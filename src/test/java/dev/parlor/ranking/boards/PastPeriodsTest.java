package dev.parlor.ranking.boards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class PastPeriodsTest {
    private final TestSite site = TestSite.shared();
    private final JdbcTemplate jdbc = site.bean(JdbcTemplate.class);

    @Test
    void periodsThatAreOverLeaveNoRowAndThePresentOnesKeepTheirs() {
        Guest player = site.guest();
        Match.played(player, site.guest());
        List<String> past =
                spansOf(player).stream().filter(span -> !span.equals("all")).toList();
        site.skip(Duration.ofDays(34));
        Match.played(player, site.guest());

        await().atMost(Site.PATIENCE)
                .pollInterval(Duration.ofMillis(1))
                .until(() -> !site.bean(PastPeriods.class).cleanSome(site.now()));

        assertThat(past).hasSize(3);
        assertThat(spansOf(player)).hasSize(4);
        for (String table : List.of("standing", "ladder", "rank_block")) {
            assertThat(jdbc.queryForList("SELECT DISTINCT span FROM " + table, String.class))
                    .doesNotContainAnyElementsOf(past);
        }
        assertThat(player.ownRow("tictactoe", "day").orElseThrow().get("wins").asInt())
                .isEqualTo(1);
        assertThat(player.ownRow("tictactoe", "all").orElseThrow().get("wins").asInt())
                .isEqualTo(2);
    }

    private List<String> spansOf(Guest player) {
        site.bean(StandingsUpdater.class).await();
        return jdbc.queryForList("SELECT DISTINCT span FROM standing WHERE player_id = ?", String.class, player.id());
    }
}
