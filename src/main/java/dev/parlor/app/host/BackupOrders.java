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
 * Only the running site can read its database, so the {@code backup} command orders a copy by a file in the data
 * folder. That takes no port and no password: whoever can write there owns the data anyway. An order's ending says how
 * far it has come.
 */
@Component
@Profile("!" + Peers.PROFILE)
class BackupOrders implements AutoCloseable {
    private static final String ORDERED = ".ordered";
    private static final String BEGUN = ".begun";
    private static final String DONE = ".done";
    private static final String FAILED = ".failed";
    private static final Duration LONGEST_WAIT_TO_BEGIN = Duration.ofSeconds(60);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);
    private static final Logger LOG = LoggerFactory.getLogger(BackupOrders.class);

    private final DataSource database;
    private final Path folder;
    /** Not a scheduler's thread, which is interrupted at shutdown: an interrupt during I/O closes H2's file. */
    private volatile Thread copier = new Thread(() -> {});

    BackupOrders(DataSource database, Settings settings) {
        this.database = database;
        folder = settings.dataFolder();
    }

    /** The command's side. Returns once the copy is at the destination. */
    static void order(DataFolder folder, Path destination) throws IOException {
        Path order = Files.createTempFile(folder.path(), "backup-", ORDERED);
        long since = System.nanoTime();
        try {
            while (!Files.exists(as(order, DONE))) {
                if (Files.exists(as(order, FAILED))) {
                    throw new HostError("the site could not make the backup; its log says why");
                } else if (!folder.isInUse()) {
                    throw new HostError("the site stopped during the backup; try again");
                } else if (Files.exists(order) && System.nanoTime() - since > LONGEST_WAIT_TO_BEGIN.toNanos()) {
                    throw new HostError("the program that has " + folder.file() + " open does not answer");
                }
                LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
            }
            Files.move(as(order, DONE), destination);
        } finally {
            for (String ending : List.of(ORDERED, BEGUN, DONE, FAILED)) {
                Files.deleteIfExists(as(order, ending));
            }
        }
    }

    @Scheduled(fixedDelay = 1_000)
    void lookForOrders() throws IOException {
        if (copier.isAlive() || !Files.isDirectory(folder)) {
            return;
        }
        try (DirectoryStream<Path> orders = Files.newDirectoryStream(folder, "backup-*" + ORDERED)) {
            Iterator<Path> found = orders.iterator();
            if (found.hasNext()) {
                Path order = found.next();
                // Made anew, since the command may run as another user.
                Files.delete(order);
                var thread = new Thread(() -> copy(order), "backup");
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

    private void copy(Path order) {
        try {
            try (Connection connection = database.getConnection()) {
                Backups.zip(connection, as(order, BEGUN));
                Files.move(as(order, BEGUN), as(order, DONE));
            } catch (SQLException e) {
                LOG.error("A backup failed: {}", HostError.causeOf(e));
                // The disk may be full.
                Files.deleteIfExists(as(order, BEGUN));
                Files.createFile(as(order, FAILED));
            }
        } catch (IOException e) {
            LOG.error("A backup could not be handed over", e);
        }
    }

    private static Path as(Path order, String ending) {
        return order.resolveSibling(order.getFileName().toString().replace(ORDERED, ending));
    }
}
