package dev.parlor.ranking.results;

import static java.util.Comparator.comparingLong;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.games.sliding.Sliding;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Ids;
import dev.parlor.players.identity.Players;
import dev.parlor.ranking.boards.BlockSizes;
import dev.parlor.ranking.boards.Entry;
import dev.parlor.ranking.boards.Ladder;
import dev.parlor.ranking.boards.Leaderboards;
import dev.parlor.ranking.boards.Period;
import dev.parlor.ranking.boards.RankIndex;
import dev.parlor.rooms.rules.FinishedRoom;
import dev.parlor.rooms.runtime.ResultRecorder;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Random results, strikes, bans and rebuilds on a real database, with blocks so small that they split and merge all the time. */
class RankingPropertyTest {
    private static final int PLAYERS = 40;
    private static final int ROUNDS = 5;

    private record Result(String room, String player, String level, long value, long tiebreak, long at) {}

    private record Row(String player, long value, long tiebreak, long at) {}

    private static TestSite site;
    private static GroupCommit commits;

    private final List<Result> results = new ArrayList<>();
    private final Set<String> banned = new HashSet<>();
    private final List<String> players =
            Stream.generate(() -> site.guest().id()).limit(PLAYERS).toList();
    private final Corrections corrections = site.bean(Corrections.class);
    private final Leaderboards leaderboards = site.bean(Leaderboards.class);

    @BeforeAll
    static void start() {
        site = new TestSite(null, "--parlor.limits.enabled=false", "--parlor.rank-block-size=8");
        commits = site.bean(GroupCommit.class);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @ParameterizedTest
    @CsvSource({"match3-classic, 1", "sliding-3x3, 2", "match3-adventure, 3", "slingshot-level.7, 4", "tictactoe, 5"})
    void everyPageAndRankAgreesWithAPlainSort(String name, long seed) {
        var random = new Random(seed);
        Leaderboard board = leaderboards.board(name);
        for (int round = 0; round < ROUNDS; round++) {
            // Always to a morning, so that no period ends within a round.
            long day = Duration.ofDays(1).toMillis();
            site.skip(Duration.ofMillis(day - site.now() % day).plusHours(6).plusDays(random.nextInt(3)));
            var writes = new ArrayList<CompletableFuture<Void>>();
            long at = site.now();
            for (int write = 0; write < 40; write++) {
                at += random.nextInt(2);
                writes.add(commits.submit(randomWrite(random, board, at)));
            }
            writes.forEach(write -> write.exceptionally(failure -> {
                        assertThat(failure).hasMessage("refused");
                        return null;
                    })
                    .join());
            for (Period period : Period.values()) {
                // A rating is no plain sum; RatingsTest holds its order.
                if (board.kind() != Leaderboard.Kind.RATING || period != Period.ALL) {
                    check(board, period, random);
                }
            }
        }
        List<Integer> sizes = BlockSizes.of(site.bean(RankIndex.class), new Ladder(name, "all"));
        assertThat(sizes).hasSizeGreaterThan(3).allMatch(size -> size <= 8);
        assertThat(sizes.subList(1, sizes.size())).allMatch(size -> size >= 2);
    }

    @Test
    void aRebuildMendsALostIndex() {
        Leaderboard board = leaderboards.board("match3-timed");
        var random = new Random(6);
        players.forEach(player ->
                commits.submit(record(random, board, player, site.now())).join());
        assertThat(leaderboards.page(board, Period.ALL, 0, 1, null).total()).isEqualTo(PLAYERS);
        commits.submit(() ->
                        site.bean(JdbcTemplate.class).update("DELETE FROM rank_block WHERE board = 'match3-timed'"))
                .join();
        assertThat(leaderboards.page(board, Period.ALL, 0, 1, null).total()).isZero();

        commits.submit(() -> corrections.rebuildIndex(board)).join();

        check(board, Period.ALL, random);
    }

    @Test
    void aReaderNeverSeesRowsAndCountsOfDifferentMoments() {
        Leaderboard board = leaderboards.board("sliding-4x4");
        var random = new Random(7);
        var writing = CompletableFuture.runAsync(() -> {
            for (int run = 0; run < 80; run++) {
                commits.submit(record(random, board, players.get(run % PLAYERS), site.now()))
                        .join();
            }
        });
        do {
            var page = leaderboards.page(board, Period.ALL, 0, PLAYERS, players.get(0));
            assertThat(page.entries()).hasSize((int) page.total());
            page.own().ifPresent(own -> assertThat(page.entries()).contains(own));
        } while (!writing.isDone());
        writing.join();
    }

    private Runnable randomWrite(Random random, Leaderboard board, long at) {
        String player = players.get(random.nextInt(PLAYERS));
        int kind = random.nextInt(20);
        if (kind == 0 && !results.isEmpty()) {
            String room = results.get(results.size() - 1 - random.nextInt(Math.min(50, results.size())))
                    .room();
            results.removeIf(result -> result.room().equals(room));
            return () -> corrections.strike(room);
        } else if (kind == 1 || banned.contains(player)) {
            boolean bans = !banned.remove(player) && banned.add(player);
            return () -> {
                site.bean(Players.class).setBanned(player, bans);
                corrections.rederive(player);
            };
        } else if (kind == 2 && random.nextInt(4) == 0) {
            return () -> corrections.rebuildIndex(board);
        } else if (kind == 3) {
            // Rolls back its batch, with all that the batch did to the index.
            return () -> {
                throw new IllegalStateException("refused");
            };
        }
        return record(random, board, player, at);
    }

    /** Few values and few moments, so that ties are common. */
    private Runnable record(Random random, Leaderboard board, String player, long at) {
        String id = Ids.next(at);
        FinishedRoom room;
        if (board.kind() == Leaderboard.Kind.RATING) {
            String other = players.get((players.indexOf(player) + 1 + random.nextInt(PLAYERS - 1)) % PLAYERS);
            boolean draw = random.nextBoolean();
            results.add(new Result(id, player, id, draw ? 1 : 2, 0, at));
            results.add(new Result(id, other, id, draw ? 1 : 0, 0, at));
            Outcome outcome = draw ? Outcome.noWinner(Reason.DRAW) : Outcome.winFor(0, MarkGame.LINE);
            room = new FinishedRoom(id, Map.of(0, player, 1, other), outcome, new Ranking.Rated(board), at);
        } else {
            String level = board.kind() == Leaderboard.Kind.TOTAL_OF_BESTS ? "level" + random.nextInt(3) : "";
            var score = new Ranking.Score(board, level, 1 + random.nextInt(8) * 100L, random.nextInt(2));
            results.add(new Result(id, player, level, score.value(), score.tiebreak(), at));
            room = new FinishedRoom(
                    id,
                    Map.of(0, player),
                    Outcome.solo(true, 1, Sliding.SOLVED),
                    new Ranking.Scored(List.of(score)),
                    at);
        }
        return () -> site.bean(ResultRecorder.class).write(List.of(room));
    }

    private void check(Leaderboard board, Period period, Random random) {
        List<Row> sorted = plainSort(board, period);
        var expected = IntStream.range(0, sorted.size())
                .mapToObj(index -> (index + 1) + " " + sorted.get(index).player() + " "
                        + sorted.get(index).value())
                .toList();
        int limit = 1 + random.nextInt(12);
        var paged = new ArrayList<String>();
        for (int offset = 0; offset <= sorted.size(); offset += limit) {
            var page = leaderboards.page(board, period, offset, limit, null);
            assertThat(page.total()).isEqualTo(sorted.size());
            paged.addAll(lines(page.entries()));
        }
        assertThat(paged).as("%s, %s", board.name(), period).isEqualTo(expected);
        for (int index = 0; index < sorted.size(); index++) {
            var around = leaderboards.around(board, period, sorted.get(index).player(), 5);
            int first = Math.max(0, Math.min(index - 2, sorted.size() - 5));
            assertThat(around.own().orElseThrow().rank()).isEqualTo(index + 1);
            assertThat(lines(around.entries())).isEqualTo(expected.subList(first, Math.min(first + 5, sorted.size())));
        }
    }

    private List<Row> plainSort(Leaderboard board, Period period) {
        int sign = board.kind().isTimed() ? 1 : -1;
        Comparator<Row> order = comparingLong((Row row) -> sign * row.value())
                .thenComparingLong(row -> sign * row.tiebreak())
                .thenComparingLong(Row::at)
                .thenComparing(Row::player);
        var bests = new HashMap<List<String>, Row>();
        for (Result result : results) {
            if (!banned.contains(result.player()) && result.at() >= period.start(site.now(), ZoneOffset.UTC)) {
                var row = new Row(result.player(), result.value(), result.tiebreak(), result.at());
                bests.merge(List.of(result.player(), result.level()), row, BinaryOperator.minBy(order));
            }
        }
        // A total is reached with the last result that adds to it, or with the first if none does.
        var totals = new HashMap<String, Row>();
        bests.values().stream()
                .sorted(comparingLong(Row::at))
                .forEach(row -> totals.merge(
                        row.player(),
                        row,
                        (sum, next) -> new Row(
                                sum.player(),
                                sum.value() + next.value(),
                                sum.tiebreak() + next.tiebreak(),
                                next.value() > 0 ? next.at() : sum.at())));
        return totals.values().stream().sorted(order).toList();
    }

    private static List<String> lines(List<Entry> entries) {
        return entries.stream()
                .map(entry -> entry.rank() + " " + entry.player().id() + " " + entry.value())
                .toList();
    }
}
