package dev.parlor.ranking.boards;

import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Ids;
import dev.parlor.players.identity.Digests;
import dev.parlor.ranking.results.Corrections;
import dev.parlor.rooms.rules.FinishedRoom;
import dev.parlor.rooms.runtime.ResultRecorder;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** Grows one board of ratings to each size given, and times reading it over HTTP and recording games on it. */
public final class LeaderboardBenchmark {
    private static final String BOARD = "tictactoe";
    private static final int WARM_UPS = 1_000;
    private static final int SAMPLES = 1_000;
    private static final int LOADED_AT_ONCE = 10_000;
    private static final int REGULARS = 200;
    private static final int BURST = 3_000;

    private final SplittableRandom random = new SplittableRandom(1);
    private final TestSite site;
    private final GroupCommit commits;
    private final JdbcTemplate jdbc;
    private final Leaderboard board;
    private int players;

    private LeaderboardBenchmark(TestSite site) {
        this.site = site;
        commits = site.bean(GroupCommit.class);
        jdbc = site.bean(JdbcTemplate.class);
        board = site.bean(Leaderboards.class).board(BOARD);
    }

    public static void main(String[] sizes) {
        try (var site = new TestSite(null, "--parlor.limits.enabled=false")) {
            var benchmark = new LeaderboardBenchmark(site);
            for (String size : sizes.length == 0 ? new String[] {"1000", "100000", "1000000"} : sizes) {
                benchmark.growTo(Integer.parseInt(size));
                benchmark.measure();
            }
        }
    }

    private void growTo(int size) {
        while (players < size) {
            int from = players;
            players = Math.min(size, from + LOADED_AT_ONCE);
            commits.submit(() -> load(from, players)).join();
        }
        long began = System.nanoTime();
        commits.submit(() -> site.bean(Corrections.class).rebuildIndex(board)).join();
        System.out.printf("%n%,d players; index rebuilt in %.1f s%n", players, (System.nanoTime() - began) / 1e9);
    }

    /** Half have played one game, and so share two ratings: ties are what a rank index finds hardest. */
    private void load(int from, int until) {
        var people = new ArrayList<Object[]>();
        var tokens = new ArrayList<Object[]>();
        var ratings = new ArrayList<Object[]>();
        var standings = new ArrayList<Object[]>();
        for (int number = from; number < until; number++) {
            boolean newcomer = random.nextBoolean();
            long rating = newcomer ? (random.nextBoolean() ? 1662 : 1338) : Math.round(random.nextGaussian(1500, 200));
            byte[] key = SortKey.of(new Figures(newcomer ? 1 : 0, -rating), site.now() - random.nextInt(), id(number));
            people.add(new Object[] {id(number), "Player " + number, "player " + number});
            ratings.add(new Object[] {BOARD, id(number), rating, newcomer ? 290 : 80});
            standings.add(new Object[] {id(number), BOARD, rating, newcomer, key});
            if (number % 10 == 0) {
                tokens.add(new Object[] {Digests.sha256(id(number)), id(number)});
            }
        }
        jdbc.batchUpdate("INSERT INTO player (id, name, name_key, created_at) VALUES (?, ?, ?, 0)", people);
        jdbc.batchUpdate("INSERT INTO token VALUES (?, ?, 0)", tokens);
        jdbc.batchUpdate("INSERT INTO rating VALUES (?, ?, ?, ?, 0.06, NULL)", ratings);
        jdbc.batchUpdate("INSERT INTO standing VALUES (?, ?, 'all', ?, 0, ?, 1, 0, 0, NULL, ?)", standings);
    }

    private void measure() {
        time("top page", () -> read("", 0));
        time("deep page", () -> read("?offset=" + random.nextInt(players / 2, players - 50), 0));
        time("around me", () -> read("?around=me", 10 * random.nextInt(players / 10)));
        time(
                "a game of two among " + REGULARS + " regulars",
                () -> recordGame(REGULARS).join());
        time("a game of any two", () -> recordGame(players).join());
        long began = System.nanoTime();
        Stream.generate(() -> recordGame(REGULARS)).limit(BURST).toList().forEach(CompletableFuture::join);
        read("", 0);
        System.out.printf(
                "  %,d games of regulars at once, until a page counts them: %,.0f a second%n",
                BURST, BURST * 1e9 / (System.nanoTime() - began));
    }

    private void read(String query, int asPlayer) {
        JsonNode page = site.get("/api/leaderboards/" + BOARD + query, "Authorization", "Bearer " + id(asPlayer))
                .json();
        if (page.get("total").asInt() != players || page.get("entries").size() != 50) {
            throw new AssertionError("a wrong page: " + page);
        }
    }

    private CompletableFuture<Void> recordGame(int among) {
        int one = random.nextInt(among);
        int other = (one + 1 + random.nextInt(among - 1)) % among;
        var room = new FinishedRoom(
                Ids.next(site.now()),
                Map.of(0, id(one), 1, id(other)),
                Outcome.winFor(0, MarkGame.LINE),
                new Ranking.Rated(board),
                site.now());
        ResultRecorder recorder = site.bean(ResultRecorder.class);
        return commits.submit(recorder, room);
    }

    private static void time(String what, Runnable work) {
        var ms = new double[WARM_UPS + SAMPLES];
        Duration cpuBefore = Duration.ZERO;
        for (int run = 0; run < ms.length; run++) {
            if (run == WARM_UPS) {
                cpuBefore = cpuSoFar();
            }
            long began = System.nanoTime();
            work.run();
            ms[run] = (System.nanoTime() - began) / 1e6;
        }
        double[] sorted = Arrays.stream(ms).skip(WARM_UPS).sorted().toArray();
        System.out.printf(
                "  %-34s p50 %5.1f ms, p95 %5.1f ms; mean CPU %4.1f ms%n",
                what,
                sorted[SAMPLES / 2],
                sorted[SAMPLES * 95 / 100],
                cpuSoFar().minus(cpuBefore).toMillis() / (double) SAMPLES);
    }

    /** Of the whole process, client included. On a busy machine it says more than the clock does. */
    private static Duration cpuSoFar() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    /** As long as a real one, and in order of arrival as those are. */
    private static String id(int number) {
        return String.format(Locale.ROOT, "p%013d", number);
    }
}
