package dev.parlor.app.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.parlor.support.Programs;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupTest {
    private static Path kept;
    private static Path backup;
    private static Sample sample;
    private static TestSite site;
    private static int acknowledgedBefore;
    private static String busyRoom;

    /** The backup is made while a room takes step after step. */
    @BeforeAll
    static void backUpARunningSite() {
        assumeFalse("postgresql".equals(System.getProperty("parlor.tests.database")));
        site = new TestSite(null, "--parlor.limits.enabled=false", "--parlor.admin-password=" + Sample.ADMIN_PASSWORD);
        sample = Sample.on(site);
        kept = Programs.newFolder("host's backups");
        backup = kept.resolve("live.zip");
        try (Socket player = site.guest().connect()) {
            busyRoom = player.open("tictactoe", "local");
            acknowledgedBefore =
                    player.play(busyRoom, "reset-score").get("version").asInt();
            var report = CompletableFuture.supplyAsync(() -> Terminal.run(site.dataDir, "backup", backup.toString()));
            while (!report.isDone()) {
                assertThat(Socket.verdict(player.play(busyRoom, "reset-score"))).isEqualTo("step");
                player.play(player.open("tictactoe", "local"), "resign");
            }
            assertThat(report.join()).startsWith("Backed up ");
        }
    }

    @AfterAll
    static void stop() {
        if (site != null) {
            site.close();
        }
    }

    @Test
    void aBackupIsOfOneMoment(@TempDir Path folder) throws Exception {
        assertThat(Terminal.run(folder, "restore", backup.toString())).startsWith("Restored ");

        try (Connection database = new DataFolder(folder).open()) {
            var tables = new Tables(database);
            assertThat(tables.column("SELECT version FROM step WHERE room_id = '" + busyRoom + "'"))
                    .hasSizeGreaterThan(acknowledgedBefore);
            assertThat(tables.column("SELECT room_id FROM step GROUP BY room_id HAVING COUNT(*) <> MAX(version)"))
                    .isEmpty();
            assertThat(tables.column("SELECT id FROM room ORDER BY 1"))
                    .isEqualTo(tables.column("SELECT DISTINCT room_id FROM step ORDER BY 1"))
                    .isEqualTo(tables.column("SELECT DISTINCT room_id FROM seat ORDER BY 1"));
            assertThat(tables.column("SELECT id FROM room WHERE finished_at IS NOT NULL ORDER BY 1"))
                    .isEqualTo(tables.column(
                            "SELECT room_id FROM game_result UNION SELECT room_id FROM duel_result ORDER BY 1"));
        }
        assertThat(site.dataDir).isDirectoryNotContaining("glob:**/backup-*");
    }

    @Test
    void aRestoreReplacesDataOnlyWhenToldToAndKeepsIt() throws Exception {
        var latecomer = site.guest();
        assertThat(Terminal.run(site.dataDir, "restore", backup.toString(), "--replace"))
                .contains("in use by a running Parlor");
        site.close();
        byte[] before = Files.readAllBytes(site.dataDir.resolve(DataFolder.FILE));

        assertThat(Terminal.run(site.dataDir, "restore", backup.toString())).contains("has a database already");
        String report = Terminal.run(site.dataDir, "restore", backup.toString(), "--replace");
        site.start();

        assertThat(site.dataDir.resolve(report.replaceAll(".* is now (.*)\\.", "$1")))
                .hasBinaryContent(before);
        assertThat(latecomer.get("/api/me").status()).isEqualTo(401);
        sample.assertIsOn(site);
    }

    @Test
    void aStoppedSiteIsBackedUpTooButNeverOverAnotherFile(@TempDir Path folder) {
        String restored = Terminal.run(folder, "restore", backup.toString());
        String again = kept.resolve("stopped.zip").toString();

        assertThat(Terminal.run(folder, "backup", again)).contains(restored.replaceAll("Restored (.*\\)) to .*", "$1"));
        assertThat(Terminal.run(folder, "backup", again)).contains("exists already");
    }

    @Test
    void aDamagedBackupRestoresNothing(@TempDir Path folder) throws Exception {
        byte[] whole = Files.readAllBytes(backup);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;

        for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, whole.length / 2), new byte[0], new byte[100])) {
            Path file = Files.write(kept.resolve("damaged.zip"), damaged);

            assertThat(Terminal.run(folder, "restore", file.toString()))
                    .startsWith("Parlor: ")
                    .hasLineCount(1);
            assertThat(folder).isEmptyDirectory();
        }
    }

    @Test
    void aMistakeIsNamed(@TempDir Path empty) {
        assertThat(Terminal.run(empty, "backup", "x.zip")).contains("there is no parlor.mv.db in " + empty);
        assertThat(Terminal.run(site.dataDir, "backup", empty + "/none/x.zip")).contains("there is no folder");
        assertThat(Terminal.run(empty, "restore", empty + "/x.zip")).contains("there is no file");
        assertThat(Terminal.run(empty, "backup")).contains("Usage: ");
        assertThat(Terminal.run(empty, "backup", "x.zip", "--spring.profiles.active=cluster"))
                .contains("pg_dump");
    }
}
