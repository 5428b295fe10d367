package dev.parlor.ranking.boards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Ids;
import dev.parlor.ranking.results.Corrections;
import dev.parlor.rooms.rules.FinishedRoom;
import dev.parlor.rooms.runtime.ResultRecorder;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

/** The standings follow the results, and no reader can tell. */
class PendingResultsTest {
    private static TestSite site;

    private final GroupCommit commits = site.bean(GroupCommit.class);
    private final Leaderboards leaderboards = site.bean(Leaderboards.class);
    private final Leaderboard board = leaderboards.board("gomoku");
    private final String one = site.guest().id();
    private final String other = site.guest().id();

    @BeforeAll
    static void start() {
        site = new TestSite(null, "--parlor.limits.factor=2");
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void anEndWritesNoStandingAndTheNextReadCountsIt() {
        int standings = commits.call(() -> {
            record(List.of(win(one, other)));
            return site.bean(JdbcTemplate.class)
                    .queryForObject("SELECT COUNT(*) FROM standing WHERE player_id = ?", Integer.class, one);
        });

        assertThat(standings).isZero();
        assertThat(entry(one, Period.ALL).value()).isEqualTo(1662);
    }

    @Test
    void gamesOfOnePairThatEndInOneCommitAreRatedInTurnAndUpToTheLimitTimesItsFactor() {
        List<FinishedRoom> games = IntStream.range(0, 80)
                .mapToObj(game -> game % 2 == 0 ? win(one, other) : win(other, one))
                .toList();

        commits.submit(() -> record(games)).join();

        assertThat(entry(one, Period.ALL).wins()).contains(40);
        assertThat(entry(one, Period.DAY).wins()).contains(10);
        List<Map<String, Object>> rated = site.bean(JdbcTemplate.class)
                .queryForList(
                        "SELECT room_id, rating_before, rating_after FROM duel_result WHERE player_id = ? AND rated",
                        one);
        assertThat(rated).hasSize(20);
        Object rating = 1500;
        for (FinishedRoom game : games.subList(0, 20)) {
            var side = rated.stream()
                    .filter(row -> row.get("room_id").equals(game.id()))
                    .findAny()
                    .orElseThrow();
            assertThat(side.get("rating_before")).isEqualTo(rating);
            rating = side.get("rating_after");
        }
        assertThat((int) entry(one, Period.ALL).value()).isEqualTo(rating);
    }

    @Test
    void aCorrectionBesideAPendingResultCountsItOnce() {
        commits.submit(() -> {
                    record(List.of(win(one, other)));
                    site.bean(Corrections.class).rederive(one);
                })
                .join();

        assertThat(entry(one, Period.ALL).wins()).contains(1);
        assertThat(entry(other, Period.ALL).losses()).contains(1);
    }

    @Test
    void aSliceThatIsRolledBackIsCountedLater() {
        var pending = site.bean(PendingResults.class);
        commits.submit(() -> record(List.of(win(one, other)))).join();

        assertThatThrownBy(() -> commits.submit(() -> {
                            pending.countAll();
                            throw new IllegalStateException("killed");
                        })
                        .join())
                .hasRootCauseMessage("killed");

        assertThat(entry(one, Period.ALL).wins()).contains(1);
    }

    @Test
    void theFactorMultipliesARateToo() {
        var limits = site.bean(Limits.class);

        assertThat(Stream.generate(() -> limits.allows(Rate.RENAMES, one))
                        .limit(45)
                        .filter(allowed -> allowed))
                .hasSize(40);
    }

    private FinishedRoom win(String winner, String loser) {
        return new FinishedRoom(
                Ids.next(site.now()),
                Map.of(0, winner, 1, loser),
                Outcome.winFor(0, MarkGame.LINE),
                new Ranking.Rated(board),
                site.now());
    }

    private void record(List<FinishedRoom> rooms) {
        site.bean(ResultRecorder.class).write(rooms);
    }

    private Entry entry(String player, Period period) {
        return leaderboards.placeOf(board, period, player).own().orElseThrow();
    }
}
