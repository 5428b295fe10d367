package dev.parlor.app.host;

import dev.parlor.platform.peers.Peers;
import dev.parlor.platform.settings.Settings;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Profile;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Only the running site can read its database, so the {@code backup} command requests a copy by a file in the data
 * folder. That takes no port and no password: whoever can write there owns the data anyway. A request's file extension says how
 * far it has come.
 */
@Component
@Profile("!" + Peers.PROFILE)
class BackupRequests implements AutoCloseable {
    private static final String REQUESTED = ".ordered";
    private static final String BEGUN = ".begun";
    private static final String DONE = ".done";
    private static final String FAILED = ".failed";
    private static final Duration LONGEST_WAIT_TO_BEGIN = Duration.ofSeconds(60);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);
    private static final Logger LOG = LoggerFactory.getLogger(BackupRequests.class);

    private final DataSource database;
    private final Path folder;
    /** Not a scheduler's thread, which is interrupted at shutdown: an interrupt during I/O closes H2's file. */
    private volatile Thread copier = new Thread(() -> {});

    BackupRequests(DataSource database, Settings settings) {
        this.database = database;
        folder = settings.dataFolder();
    }

    /** The command's side. Returns once the copy is at the destination. */
    static void request(DataFolder folder, Path destination) throws IOException {
        Path request = Files.createTempFile(folder.path(), "backup-", REQUESTED);
        long since = System.nanoTime();
        try {
            while (!Files.exists(as(request, DONE))) {
                if (Files.exists(as(request, FAILED))) {
                    throw new HostError("the site could not make the backup; its log says why");
                } else if (!folder.isInUse()) {
                    throw new HostError("the site stopped during the backup; try again");
                } else if (Files.exists(request) && System.nanoTime() - since > LONGEST_WAIT_TO_BEGIN.toNanos()) {
                    throw new HostError("the program that has " + folder.file() + " open does not answer");
                }
                LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
            }
            Files.move(as(request, DONE), destination);
        } finally {
            for (String ending : List.of(REQUESTED, BEGUN, DONE, FAILED)) {
                Files.deleteIfExists(as(request, ending));
            }
        }
    }

    @Scheduled(fixedDelay = 1_000)
    void lookForOrders() throws IOException {
        if (copier.isAlive() || !Files.isDirectory(folder)) {
            return;
        }
        try (DirectoryStream<Path> requests = Files.newDirectoryStream(folder, "backup-*" + REQUESTED)) {
            Iterator<Path> found = requests.iterator();
            if (found.hasNext()) {
                Path request = found.next();
                // Made anew, since the command may run as another user.
                Files.delete(request);
                var thread = new Thread(() -> copy(request), "backup");
                copier = thread;
                thread.start();
            }
        }
    }

    @Override
    public void close() {
        try {
            copier.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void copy(Path request) {
        try {
            try (Connection connection = database.getConnection()) {
                Backups.zip(connection, as(request, BEGUN));
                Files.move(as(request, BEGUN), as(request, DONE));
            } catch (SQLException e) {
                LOG.error("A backup failed: {}", HostError.causeOf(e));
                // The disk may be full.
                Files.deleteIfExists(as(request, BEGUN));
                Files.createFile(as(request, FAILED));
            }
        } catch (IOException e) {
            LOG.error("A backup could not be handed over", e);
        }
    }

    private static Path as(Path request, String ending) {
        return request.resolveSibling(request.getFileName().toString().replace(REQUESTED, ending));
    }
}
