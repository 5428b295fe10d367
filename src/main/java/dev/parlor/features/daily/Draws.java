package dev.parlor.features.daily;

import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.daily.Daily;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Ids;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/** The challenges, drawn at random once and stored. Any server may draw one; the first to store it wins. */
@Repository
class Draws {
    record Draw(Seed seed, Record deal) {}

    private static final Logger LOG = LoggerFactory.getLogger(Draws.class);

    private final JdbcTemplate jdbc;
    private final GroupCommit commits;
    private final Map<String, CompletableFuture<?>> underWay = new ConcurrentHashMap<>();

    private final Executor threads;

    Draws(JdbcTemplate jdbc, GroupCommit commits, DrawThreads threads) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.threads = threads.executor();
    }

    Optional<Draw> find(Daily<?, ?> challenge, LocalDate day) {
        return jdbc
                .query(
                        "SELECT seed_0, seed_1, deal FROM daily_draw WHERE on_day = ? AND game = ?",
                        (row, index) -> new Draw(
                                new Seed(row.getLong(1), row.getLong(2)),
                                Json.MAPPER.readValue(
                                        row.getString(3), challenge.dealer().dealType())),
                        day.toString(),
                        challenge.name())
                .stream()
                .findFirst();
    }

    List<String> gamesOf(LocalDate day) {
        return jdbc.query(
                "SELECT game FROM daily_draw WHERE on_day = ?", (row, index) -> row.getString(1), day.toString());
    }

    /** The days that have a challenge, latest first. */
    List<LocalDate> daysBefore(LocalDate day, int limit) {
        return jdbc.query(
                "SELECT DISTINCT on_day FROM daily_draw WHERE on_day < ? ORDER BY on_day DESC LIMIT ?",
                (row, index) -> LocalDate.parse(row.getString(1)),
                day.toString(),
                limit);
    }

    /** Empty if the day has its draw. Else the future completes once it has. */
    Optional<CompletableFuture<?>> drawIfMissing(Daily<?, ?> challenge, LocalDate day) {
        if (gamesOf(day).contains(challenge.name())) {
            return Optional.empty();
        }
        underWay.values().removeIf(CompletableFuture::isDone);
        return Optional.of(underWay.computeIfAbsent(day + challenge.name(), key -> draw(challenge, day)));
    }

    private CompletableFuture<?> draw(Daily<?, ?> challenge, LocalDate day) {
        var seed = new Seed(Ids.randomLong(), Ids.randomLong());
        return CompletableFuture.supplyAsync(() -> Json.write(challenge.dealer().draw(seed)), threads)
                .thenCompose(deal -> commits.submit(() -> jdbc.update(
                        "INSERT INTO daily_draw (on_day, game, seed_0, seed_1, deal) VALUES (?, ?, ?, ?, ?)",
                        day.toString(),
                        challenge.name(),
                        seed.key0(),
                        seed.key1(),
                        deal)))
                .handleAsync(
                        (stored, failure) -> {
                            if (failure != null && !(failure.getCause() instanceof DuplicateKeyException)) {
                                LOG.error("The {} challenge of {} could not be drawn", challenge.name(), day, failure);
                                throw new CompletionException(failure);
                            }
                            return true;
                        },
                        threads);
    }
}
