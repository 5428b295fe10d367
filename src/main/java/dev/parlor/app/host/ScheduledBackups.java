package dev.parlor.app.host;

import dev.parlor.platform.peers.Peers;
import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.storage.BackupMarks;
import dev.parlor.platform.storage.SiteId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Profile;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;

/** Backs up once the newest backup in the folder is old enough, so a site that was off catches up after its start. */
@Component
@Profile("!" + Peers.PROFILE)
class ScheduledBackups implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ScheduledBackups.class);
    private static final Duration AFTER_FAILURE = Duration.ofHours(1);
    private static final Duration LONGEST_BACKUP = Duration.ofDays(1);
    private static final String TIME = "\\d{4}-\\d\\d-\\d\\dT\\d{6}Z";

    private final DataSource database;
    private final Settings.BackupSettings settings;
    private final Path folder;
    private final BackupMarks marks;
    private final Clock clock;

    /** With the site's id, so that two sites can share a folder. */
    private final String prefix;

    private final DateTimeFormatter names;

    /** Not a scheduler's thread, which is interrupted at shutdown: an interrupt during I/O closes H2's file. */
    private volatile Thread worker = new Thread(() -> {});

    private volatile Instant notBefore = Instant.EPOCH;

    ScheduledBackups(DataSource database, Settings settings, SiteId site, Clock clock) {
        this.database = database;
        this.settings = settings.backups();
        this.clock = clock;
        folder = settings.backupFolder();
        marks = new BackupMarks(settings.dataFolder());
        prefix = "parlor-" + site.value() + "-";
        names = DateTimeFormatter.ofPattern("'" + prefix + "'uuuu-MM-dd'T'HHmmss'Z.zip'", Locale.ROOT)
                .withZone(ZoneOffset.UTC);
    }

    @Scheduled(initialDelay = 60_000, fixedDelay = 60_000)
    synchronized void look() {
        if (settings.areScheduled() && !worker.isAlive() && clock.instant().isAfter(notBefore)) {
            var thread = new Thread(this::backUpIfDue, "scheduled-backup");
            worker = thread;
            thread.start();
        }
    }

    /** Waits for a backup that is under way. */
    @Override
    public void close() {
        try {
            worker.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void backUpIfDue() {
        Instant now = clock.instant();
        try {
            Files.createDirectories(folder);
            if (isDue(now)) {
                deleteLeftovers(now);
                Path backup = folder.resolve(names.format(now));
                LOG.info(Backups.write(backup, this::zipTo));
                marks.made(now.toEpochMilli());
                for (Path old : newestFirst().stream()
                        .filter(file -> !file.equals(backup))
                        .skip(settings.keep() - 1L)
                        .toList()) {
                    Files.delete(old);
                }
            }
        } catch (IOException | SQLException | HostError e) {
            LOG.error("The scheduled backup failed, and is tried again in an hour: {}", HostError.causeOf(e));
            notBefore = now.plus(AFTER_FAILURE);
            markFailure(now);
        }
    }

    /** A backup from the future, made while the clock was wrong, does not count. */
    private boolean isDue(Instant now) throws IOException {
        return newestFirst().stream()
                .map(file -> names.parse(file.getFileName().toString(), Instant::from))
                .noneMatch(made ->
                        !made.isAfter(now) && made.plus(settings.every()).isAfter(now));
    }

    private void zipTo(Path zip) throws SQLException {
        try (Connection connection = database.getConnection()) {
            Backups.zip(connection, zip);
        }
    }

    private List<Path> newestFirst() throws IOException {
        return named(prefix + TIME + "\\.zip");
    }

    /** Of backups that a kill cut short. */
    private void deleteLeftovers(Instant now) throws IOException {
        for (Path scratch : named(Backups.SCRATCH + "\\d+")) {
            if (Files.getLastModifiedTime(scratch)
                    .toInstant()
                    .plus(LONGEST_BACKUP)
                    .isBefore(now)) {
                FileSystemUtils.deleteRecursively(scratch);
            }
        }
    }

    private List<Path> named(String pattern) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches(pattern))
                    .sorted(Comparator.reverseOrder())
                    .toList();
        }
    }

    private void markFailure(Instant now) {
        try {
            marks.failed(now.toEpochMilli());
        } catch (IOException e) {
            LOG.error("The admin page cannot be told of that: {}", HostError.causeOf(e));
        }
    }
}
