package dev.parlor.app.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.support.Match;
import dev.parlor.support.Programs;
import dev.parlor.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@Tag("long")
@EnabledOnOs(OS.LINUX)
class BundleIT {
    /** A copy of the folder, started with nothing on its PATH but {@code dirname} and a stand-in for the browser. */
    private static final class Bundle extends Site {
        private final Process process;

        Bundle() throws IOException {
            Path built = Path.of("target/Parlor");
            Path folder = dataDir.resolve("Ann's games");
            Programs.run(List.of(
                    "cp",
                    "-a",
                    (Files.exists(built) ? built : Programs.missing("the profile bundle")).toString(),
                    folder.toString()));
            Files.writeString(folder.resolve("application.yml"), "parlor:\n  site-name: Игры\n");
            Path bin = Files.createDirectory(dataDir.resolve("bin"));
            Files.createSymbolicLink(
                    bin.resolve("dirname"), Programs.find(List.of("dirname")).orElseThrow());
            Files.setPosixFilePermissions(
                    Files.writeString(bin.resolve("xdg-open"), "#!/bin/sh\necho \"$1\" > '" + dataDir + "/opened'"),
                    PosixFilePermissions.fromString("rwx------"));
            var command = new ArrayList<>(List.of("env", "-i", "PATH=" + bin, folder + "/start.sh"));
            command.addAll(arguments());
            process = Programs.start(command, dataDir.resolve("log"), () -> Files.exists(dataDir.resolve("opened")));
        }

        @Override
        public void close() {
            process.destroy();
            process.onExit().join();
        }
    }

    @Test
    void itRunsWithNoJavaInstalledAndOpensTheBrowser() throws IOException {
        try (var site = new Bundle();
                var match = Match.between(site.guest(), site.guest())) {
            match.play(Match.xWins());

            await().until(() -> Programs.read(site.dataDir.resolve("opened")).equals(site.url("") + "\n"));
            assertThat(site.get("/api/leaderboards/tictactoe")
                            .json()
                            .get("total")
                            .asInt())
                    .isEqualTo(2);
            assertThat(site.get("/", "Accept-Language", "zh-CN").body()).contains("<title>Игры</title>", "井字棋");
            assertThat(site.get("/api/push").status()).isEqualTo(200);
            assertThat(Programs.read(site.dataDir.resolve("log"))).doesNotContain("WARN", "ERROR");
        }
    }
}
