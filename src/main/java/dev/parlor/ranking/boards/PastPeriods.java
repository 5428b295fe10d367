package dev.parlor.ranking.boards;

import dev.parlor.platform.cleanup.Cleaner;
import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.storage.GroupCommit;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Deletes the standings of days, weeks and months that are over, which nothing reads. */
@Service
class PastPeriods implements Cleaner {

    /** A result may commit a little after its period, and a host may change the time zone. */
    private static final long KEPT_MS = Duration.ofDays(2).toMillis();

    private final JdbcClient jdbc;
    private final GroupCommit commits;
    private final RankIndex index;
    private final ZoneId zone;

    PastPeriods(JdbcClient jdbc, GroupCommit commits, RankIndex index, Settings settings) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.index = index;
        this.zone = settings.timeZone();
    }

    @Override
    public boolean cleanSome(long now) {
        Optional<Ladder> past = Stream.of(Period.DAY, Period.WEEK, Period.MONTH)
                .flatMap(period -> jdbc
                        .sql("SELECT board, span FROM ladder WHERE span LIKE ? AND span < ? LIMIT 1")
                        .params(period.label() + ":%", period.span(now - KEPT_MS, zone))
                        .query((row, number) -> new Ladder(row.getString(1), row.getString(2)))
                        .list()
                        .stream())
                .findFirst();
        past.ifPresent(ladder -> commits.submit(() -> eraseSomeOf(ladder)).join());
        return past.isPresent();
    }

    /** The rank index is kept true to the last, since a ban may still take a standing out of it. */
    private void eraseSomeOf(Ladder ladder) {
        String ofLadder = " WHERE board = ? AND span = ?";
        List<byte[]> keys = jdbc.sql(
                        "SELECT sort_key FROM standing" + ofLadder + " ORDER BY board, span, sort_key LIMIT " + BATCH)
                .params(ladder.board(), ladder.span())
                .query((row, number) -> row.getBytes(1))
                .list();
        for (byte[] key : keys) {
            if (jdbc.sql("DELETE FROM standing" + ofLadder + " AND sort_key = ?")
                            .params(ladder.board(), ladder.span(), key)
                            .update()
                    > 0) {
                index.moved(ladder, key, null);
            }
        }
        if (keys.isEmpty()) {
            jdbc.sql("DELETE FROM ladder" + ofLadder)
                    .params(ladder.board(), ladder.span())
                    .update();
            jdbc.sql("DELETE FROM rank_block" + ofLadder)
                    .params(ladder.board(), ladder.span())
                    .update();
        }
    }
}
