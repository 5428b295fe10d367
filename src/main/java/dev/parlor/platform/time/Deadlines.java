package dev.parlor.platform.time;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.platform.storage.Fault;
import dev.parlor.platform.storage.GroupCommit;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.util.function.SingletonSupplier;

/**
 * Stored deadlines for any {@link DeadlineOwner}. Each fires once, within a second, on whichever server comes first, and after
 * a restart too. An owner has one for each subject. Setting and cancelling are for a group commit's transaction.
 */
@Service
public class Deadlines {
    public record Pending(String subject, String detail) {}

    /** Downtime since {@code countsFrom} puts it off, if there is such a time. */
    private record Stored(long dueAt, @Nullable Long countsFrom, String detail) {}

    private static final Logger LOG = LoggerFactory.getLogger(Deadlines.class);
    private static final int MOST_AT_ONCE = 200;
    private static final long RETRY_MS = 60_000;
    private static final String OF_SUBJECT = " WHERE owner = ? AND subject = ?";

    private final JdbcTemplate jdbc;
    private final GroupCommit commits;
    private final Uptime uptime;
    private final Clock clock;

    /** Looked up late, since an owner sets its deadlines through this class. */
    private final Supplier<List<DeadlineOwner>> owners;

    Deadlines(
            JdbcTemplate jdbc, GroupCommit commits, Uptime uptime, Clock clock, ObjectProvider<DeadlineOwner> owners) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.uptime = uptime;
        this.clock = clock;
        this.owners = SingletonSupplier.of(() -> owners.stream().toList());
    }

    /** For time that people are given. Any downtime meanwhile is given back. */
    public void setAfter(DeadlineOwner owner, String subject, String detail, Duration time) {
        long now = clock.millis();
        store(owner, subject, new Stored(now + time.toMillis(), now, detail));
    }

    /** For a moment of the calendar, which downtime does not move. One that has come fires right after this commit. */
    @SuppressWarnings("FutureReturnValueIgnored") // If it fails, the sweep comes round.
    public void setAt(DeadlineOwner owner, String subject, String detail, long moment) {
        store(owner, subject, new Stored(moment, null, detail));
        if (moment <= clock.millis()) {
            commits.whenDurable(() -> fireNow(owner, subject));
        }
    }

    public void cancel(DeadlineOwner owner, String subject) {
        jdbc.update("DELETE FROM deadline" + OF_SUBJECT, owner.name(), subject);
    }

    public List<Pending> of(DeadlineOwner owner) {
        return jdbc.query(
                "SELECT subject, detail FROM deadline WHERE owner = ?",
                (row, index) -> new Pending(row.getString(1), row.getString(2)),
                owner.name());
    }

    /** Whether or not it is due. Completes once it has fired, here or elsewhere. */
    public CompletableFuture<Void> fireNow(DeadlineOwner owner, String subject) {
        return commits.submit(() -> lock(owner, subject).ifPresent(stored -> fire(owner, subject, stored)));
    }

    private CompletableFuture<Void> fireIfDue(DeadlineOwner owner, String subject) {
        return commits.submit(() -> lock(owner, subject).ifPresent(stored -> {
            long now = clock.millis();
            long downtime = stored.countsFrom == null ? 0 : uptime.downtime(stored.countsFrom, now);
            if (stored.dueAt + downtime <= now) {
                fire(owner, subject, stored);
            } else if (downtime > 0) {
                store(owner, subject, new Stored(stored.dueAt + downtime, now, stored.detail));
            }
        }));
    }

    @Scheduled(fixedDelay = 1_000)
    void sweep() {
        if (!uptime.isCurrent()) {
            return;
        }
        for (DeadlineOwner owner : owners.get()) {
            List<String> due = jdbc.query(
                    "SELECT subject FROM deadline WHERE owner = ? AND due_at <= ? ORDER BY owner, due_at LIMIT "
                            + MOST_AT_ONCE,
                    (row, index) -> row.getString(1),
                    owner.name(),
                    clock.millis());
            due.stream()
                    .map(subject ->
                            fireIfDue(owner, subject).exceptionallyCompose(failure -> putOff(owner, subject, failure)))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
    }

    /** A deadline that fails for good must not take the places of others. */
    private CompletableFuture<Void> putOff(DeadlineOwner owner, String subject, Throwable failure) {
        if (Fault.isTemporary(failure)) {
            return completedFuture(null);
        }
        LOG.error("The deadline {} of {} failed", subject, owner.name(), failure);
        return commits.submit(() -> jdbc.update(
                "UPDATE deadline SET due_at = ?, counts_from = NULL" + OF_SUBJECT,
                clock.millis() + RETRY_MS,
                owner.name(),
                subject));
    }

    private void fire(DeadlineOwner owner, String subject, Stored stored) {
        cancel(owner, subject);
        owner.expire(subject, stored.detail);
    }

    private Optional<Stored> lock(DeadlineOwner owner, String subject) {
        return jdbc
                .query(
                        "SELECT due_at, counts_from, detail FROM deadline" + OF_SUBJECT + " FOR UPDATE",
                        (row, index) -> new Stored(row.getLong(1), row.getObject(2, Long.class), row.getString(3)),
                        owner.name(),
                        subject)
                .stream()
                .findAny();
    }

    private void store(DeadlineOwner owner, String subject, Stored deadline) {
        cancel(owner, subject);
        jdbc.update(
                "INSERT INTO deadline (owner, subject, due_at, counts_from, detail) VALUES (?, ?, ?, ?, ?)",
                owner.name(),
                subject,
                deadline.dueAt,
                deadline.countsFrom,
                deadline.detail);
    }
}
