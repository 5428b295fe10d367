package dev.parlor.app.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.parlor.support.Admin;
import dev.parlor.support.Guest;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScheduledBackupsTest {
    @Test
    void backupsComeOnTimeTheNewestAreKeptAndTheHostSeesAFailure(@TempDir Path restored) throws Exception {
        assumeFalse("postgresql".equals(System.getProperty("parlor.tests.database")));
        try (var site = new TestSite(
                null,
                "--parlor.backups.every=1d",
                "--parlor.backups.keep=2",
                "--parlor.admin-password=" + Admin.PASSWORD)) {
            Path folder = Files.writeString(site.dataDir.resolve("backups"), "a file is in the way");
            assertThat(Admin.of(site).get("/admin").body()).contains("Never").doesNotContain("failed. The server");
            lookAfter(site, Duration.ZERO);
            assertThat(Admin.of(site).get("/admin").body()).contains("Never", "failed. The server");

            Files.delete(folder);
            Path others = Files.createFile(Files.createDirectory(folder).resolve("parlor-2001-01-01.zip"));
            lookAfter(site, Duration.ofMinutes(61));
            List<Path> first = backupsIn(folder, others);
            assertThat(first).hasSize(1);
            assertThat(Admin.of(site).get("/admin").body()).doesNotContain("Never", "failed. The server");

            site.restartWith();
            lookAfter(site, Duration.ofHours(23));
            assertThat(backupsIn(folder, others)).isEqualTo(first);

            lookAfter(site, Duration.ofHours(1));
            Guest late = site.guest();
            lookAfter(site, Duration.ofDays(1));
            List<Path> kept = backupsIn(folder, others);
            assertThat(kept).hasSize(2).doesNotContainAnyElementsOf(first);
            assertThat(others).exists();
            assertThat(Terminal.run(restored, "restore", kept.get(1).toString()))
                    .startsWith("Restored ");
            try (Connection database = new DataFolder(restored).open()) {
                assertThat(new Tables(database).column("SELECT id FROM player")).contains(late.id());
            }
        }
    }

    private static void lookAfter(TestSite site, Duration time) {
        ScheduledBackups backups = site.bean(ScheduledBackups.class);
        backups.close();
        site.skip(time);
        backups.look();
        backups.close();
    }

    private static List<Path> backupsIn(Path folder, Path besides) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !file.equals(besides)).sorted().toList();
        }
    }
}
