package dev.parlor.features.match3islands;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.chance.Seed;
import dev.parlor.features.daily.DrawThreads;
import dev.parlor.games.match3.Weekly;
import dev.parlor.games.match3.Weekly.Options;
import dev.parlor.games.match3.islands.Trial;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Ids;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The festivals' trials, each drawn at random when it is first wanted. Any server may draw one; the first to store it wins. */
@Repository
class TrialDraws {
    record Draw(Seed seed, Trial trial) {}

    private static final Logger LOG = LoggerFactory.getLogger(TrialDraws.class);

    private final JdbcClient jdbc;
    private final GroupCommit commits;
    private final Catalog catalog;
    private final Executor threads;
    private final Map<Options, CompletableFuture<?>> underWay = new ConcurrentHashMap<>();

    TrialDraws(JdbcClient jdbc, GroupCommit commits, Catalog catalog, DrawThreads threads) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.catalog = catalog;
        this.threads = threads.executor();
    }

    Optional<Draw> find(Options options) {
        return jdbc.sql("SELECT seed_0, seed_1, deal FROM match3_trial WHERE in_week = ? AND trial = ?")
                .params(options.week(), options.trial())
                .query((row, index) -> new Draw(
                        new Seed(row.getLong(1), row.getLong(2)), Json.MAPPER.readValue(row.getString(3), Trial.class)))
                .optional();
    }

    /** Empty if the trial has its draw. Else the future completes once it has. */
    Optional<CompletableFuture<?>> drawIfMissing(Options options) {
        if (find(options).isPresent()) {
            return Optional.empty();
        }
        underWay.values().removeIf(CompletableFuture::isDone);
        return Optional.of(underWay.computeIfAbsent(options, this::draw));
    }

    private CompletableFuture<?> draw(Options options) {
        var weekly = (Weekly) catalog.game(Islands.GAME)
                .flatMap(game -> game.mode(Weekly.MODE.name()))
                .orElseThrow()
                .setup();
        var seed = new Seed(Ids.randomLong(), Ids.randomLong());
        return CompletableFuture.supplyAsync(() -> Json.write(weekly.draw(options, seed)), threads)
                .thenCompose(deal -> commits.submit(() -> jdbc.sql(
                                "INSERT INTO match3_trial (in_week, trial, seed_0, seed_1, deal) VALUES (?, ?, ?, ?, ?)")
                        .params(options.week(), options.trial(), seed.key0(), seed.key1(), deal)
                        .update()))
                .handleAsync(
                        (stored, failure) -> {
                            if (failure != null && !(failure.getCause() instanceof DuplicateKeyException)) {
                                LOG.error("The trial {} could not be drawn", options, failure);
                                throw new CompletionException(failure);
                            }
                            return true;
                        },
                        threads);
    }
}
