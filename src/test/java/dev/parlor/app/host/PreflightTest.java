package dev.parlor.app.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.parlor.support.Programs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.env.SimpleCommandLinePropertySource;

class PreflightTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --parlor.time-zone=Mars/Olympus              | parlor.time-zone cannot be "Mars/Olympus"
            --parlor.publishing=perhaps                  | parlor.publishing cannot be "perhaps"
            --parlor.public-url=games.example            | parlor.public-url must be http:// or https://
            --parlor.trusted-proxies=10.0.0.0/8,proxy    | but has proxy
            --parlor.trusted-proxies=10.0.0.0/33         | but has 10.0.0.0/33
            --parlor.keep-unranked-replays=0             | must be a day or more
            --parlor.keep-unranked-replays=long          | parlor.keep-unranked-replays cannot be "long"
            --server.servlet.context-path=/games         | give it a host name of its own
            --spring.mvc.servlet.path=/games             | spring.mvc.servlet.path cannot be used
            --parlor.backups.every=5m                    | parlor.backups.every must be an hour or more
            --parlor.backups.keep=0                      | parlor.backups.keep must be 1 or more
            --parlor.site-name=01234567890123456789012345678901234567890 | parlor.site-name has at most 40 characters
            --server.port=eighty                         | server.port cannot be "eighty"
            --server.port=80800                          | server.port must be from 0 to 65535
            --server.forward-headers-strategy=native     | name the proxy in parlor.trusted-proxies
            --spring.profiles.active=cluster             | spring.datasource.url must name a PostgreSQL database
            """)
    void aBadSettingIsNamedInOneLine(String setting, String explanation) {
        assertThat(complaint(setting))
                .startsWith("Parlor: ")
                .contains(explanation)
                .hasLineCount(1);
    }

    @Test
    void aPortInUseIsNamed() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(complaint("--server.port=" + taken.getLocalPort()))
                    .startsWith("Parlor: port " + taken.getLocalPort() + " is in use");
        }
    }

    @Test
    void aFileIsNoDataFolder() throws IOException {
        assertThat(complaint("--parlor.data-dir=" + Files.createFile(folder.resolve("file"))))
                .startsWith("Parlor: cannot use the data folder");
    }

    @Test
    void anUnreachableDatabaseIsNamedWithoutItsPassword() {
        String url = "jdbc:postgresql://127.0.0.1:" + Programs.freePort() + "/parlor";

        assertThat(complaint(
                        "--spring.profiles.active=cluster", "--spring.datasource.url=" + url + "?password=hunter2"))
                .contains("cannot use the database at " + url, "refused")
                .doesNotContain("hunter2")
                .hasLineCount(1);
    }

    @Test
    void aMisspeltSettingIsNoticed() {
        assertThat(Preflight.unknownSettings(
                        "--parlor.datadir=x",
                        "--parlor.data-folder=x",
                        "--parlor.solver.tables=false",
                        "--parlor.frontend-dir=frontend/src",
                        "--parlor.trusted-proxies[0]=::1",
                        "--parlor."))
                .containsExactly("parlor.data-folder", "parlor.");
    }

    @Test
    void aFaultOfTheProgramKeepsItsStackTrace() {
        assertThat(HostError.describe(new IllegalStateException("odd")))
                .contains("odd", "at dev.parlor.app.host.PreflightTest");
    }

    private String complaint(String... given) {
        var settings =
                Terminal.settings("--server.address=127.0.0.1", "--server.port=0", "--parlor.data-dir=" + folder);

        settings.getPropertySources().addFirst(new SimpleCommandLinePropertySource("given", given));
        return HostError.describe(catchThrowable(() -> Preflight.check(settings)));
    }
}
