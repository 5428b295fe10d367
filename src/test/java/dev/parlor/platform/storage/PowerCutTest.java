package dev.parlor.platform.storage;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.Stall;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import javax.sql.DataSource;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Cuts the power under the embedded database, and looks in what is left for all that was acknowledged. */
class PowerCutTest {
    private record Cut(Disk.Moment moment, int acknowledged) {}

    private final TestSite site = startOnDisk();

    @AfterEach
    void stop() {
        Disk.reset();
        site.close();
    }

    @Test
    void aCommitThatTheBackgroundThreadHasTakenIsOnDiskWhenItIsAcknowledged() throws Exception {
        MVStore store = store();
        var acknowledged = new CompletableFuture<Disk.Moment>();
        var takenInBackground = new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                // A slow disk. The write is held until the commit is acknowledged, which must not come first.
                Disk.beforeWrite = () -> acknowledged
                        .copy()
                        .completeOnTimeout(null, 300, TimeUnit.MILLISECONDS)
                        .join();
                store.tryCommit();
            }
        };
        Disk.Moment moment = site.bean(GroupCommit.class)
                .submit(() -> {
                    site.bean(JdbcTemplate.class)
                            .update(
                                    "INSERT INTO step (room_id, version, happened_at, format, events) VALUES ('r', 1, 0, 1, '[\"slid\"]')");
                    TransactionSynchronizationManager.registerSynchronization(takenInBackground);
                })
                .thenApply(durable -> Disk.now())
                .join();
        acknowledged.complete(moment);

        assertThat(slidesIn(moment.synced())).isEqualTo(1);
    }

    /** H2 compacts in the background without syncing, and a quiet site syncs only with its heartbeat. */
    @Tag("long")
    @Test
    void whateverPartOfTheUnsyncedWritesIsKeptNoAcknowledgedStepIsLost() throws Exception {
        MVStore store = store();
        var acknowledged = new AtomicInteger();
        var cuts = new CopyOnWriteArrayList<Cut>();
        try (Socket socket = site.guest().connect()) {
            String room = socket.create("sliding", "practice", Map.of("rows", 2, "tiles", List.of(0, 3, 2, 1)))
                    .get("room")
                    .asString();
            for (int round = 0; round < 6; round++) {
                for (int slide = 0; slide < 60; slide++) {
                    assertThat(verdict(socket.play(room, Map.of("type", "slide", "cell", 1 - slide % 2))))
                            .isEqualTo("step");
                    acknowledged.incrementAndGet();
                }
                cuts.add(new Cut(Disk.now(), acknowledged.get()));
                awaitRetention(store);
                Stall.during(site, () -> {
                    compactAsInTheBackground(store);
                    cuts.add(new Cut(Disk.now(), acknowledged.get()));
                });
            }
        }

        assertThat(cuts).anyMatch(cut -> cut.moment.unsynced().size() > 2);
        var random = new Random(1);
        for (Cut cut : cuts) {
            assertThat(slidesIn(cut.moment.synced())).isEqualTo(cut.acknowledged);
            // The file's header is at its start, and tells recovery where to look.
            IntPredicate isHeader = change -> cut.moment.unsynced().get(change).position() == 0;
            assertThat(slidesIn(cut.moment.keeping(isHeader))).isEqualTo(cut.acknowledged);
            assertThat(slidesIn(cut.moment.keeping(isHeader.negate()))).isEqualTo(cut.acknowledged);
            for (int trial = 0; trial < 2 * cut.moment.unsynced().size(); trial++) {
                assertThat(slidesIn(cut.moment.keeping(change -> random.nextBoolean())))
                        .isEqualTo(cut.acknowledged);
            }
        }
    }

    @Test
    void whatIsHeldForRecoveryDoesNotKeepSpaceFromBeingReused() throws SQLException {
        MVStore store = store();
        store.setRetentionTime(0);
        long before = store.getFileStore().size();

        for (int commit = 0; commit < 300; commit++) {
            String filler = String.valueOf(commit % 10).repeat(20_000);
            site.bean(GroupCommit.class)
                    .submit(() -> store.openMap("filler").put(0, filler))
                    .join();
        }

        assertThat(store.getFileStore().size() - before).isLessThan(100 * 20_000);
    }

    @Test
    void aCleanCloseDoesNotCompact() throws SQLException {
        try (Connection connection = site.bean(DataSource.class).getConnection()) {
            var session = (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
            assertThat(session.getDatabase().getSettings().maxCompactTime).isZero();
        }
    }

    private static void awaitRetention(MVStore store) {
        long since = store.getTimeAbsolute();
        await().atMost(Site.PATIENCE).until(() -> store.getTimeAbsolute() - since > store.getRetentionTime());
    }

    /** Moves what is live out of old chunks, and then stores again, which may reuse their space. */
    private static void compactAsInTheBackground(MVStore store) {
        store.compact(100, 1 << 20);
        for (int again = 0; again < 4; again++) {
            store.openMap("filler").put(again, "x".repeat(again * 3_000));
            store.commit();
        }
    }

    private MVStore store() throws SQLException {
        try (Connection connection = site.bean(DataSource.class).getConnection()) {
            return EmbeddedDatabase.storeOf(connection.unwrap(JdbcConnection.class));
        }
    }

    private int slidesIn(byte[] file) throws IOException, SQLException {
        Files.write(site.dataDir.resolve("cut.mv.db"), file);
        try (Connection database = DriverManager.getConnection(
                        "jdbc:h2:file:" + site.dataDir.resolve("cut") + ";MAX_COMPACT_TIME=0;TRACE_LEVEL_FILE=0",
                        "parlor",
                        "");
                var query = database.createStatement();
                ResultSet count = query.executeQuery("SELECT COUNT(*) FROM step WHERE events LIKE '%\"slid\"%'")) {
            count.next();
            return count.getInt(1);
        }
    }

    private static TestSite startOnDisk() {
        Disk.reset();
        return new TestSite(null, "--parlor.limits.enabled=false", "--parlor.h2-file-layer=" + Disk.PREFIX);
    }
}
