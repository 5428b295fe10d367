package dev.parlor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@code mvnw} with stand-ins for Maven, which say who they are and what they were asked. */
@DisabledOnOs(OS.WINDOWS)
class WrapperTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"3.8.1", "3.9.16", "3.10.0", "4.0.0-rc-4"})
    void aRecentMavenOnThePathIsUsed(String version) throws IOException {
        assertThat(mvnw(version, "http://127.0.0.1:1", "verify")).isEqualTo("installed verify");
    }

    @Test
    void hostingLeavesOutTheCheckers() throws IOException {
        assertThat(mvnw("3.9.16", "http://127.0.0.1:1", "spring-boot:run"))
                .startsWith("installed -DskipTests -Dmaven.test.skip=true ")
                .endsWith(" spring-boot:run");
    }

    @Test
    void aRunStartsFromTheClassesThatTheLastOneStoredUntilTheSourceChanges() throws IOException {
        Path source = Files.createDirectories(home.resolve("src/main"));
        Files.createDirectories(home.resolve("frontend/src"));
        Files.createDirectories(home.resolve("target/classes"));
        Files.createFile(home.resolve("pom.xml"));
        String first = mvnw("3.9.16", "http://127.0.0.1:1", "spring-boot:run");
        String archive = first.replaceAll(".*-XX:ArchiveClassesAtExit=(\\S+).*", "$1");
        Files.createFile(home.resolve(archive));
        Path jar = Files.createFile(home.resolve("target/parlor-classes.jar"));

        assertThat(mvnw("3.9.16", "http://127.0.0.1:1", "spring-boot:run"))
                .contains("-XX:SharedArchiveFile=" + archive);

        Files.setLastModifiedTime(
                source, FileTime.from(Files.getLastModifiedTime(jar).toInstant().plusSeconds(1)));
        assertThat(mvnw("3.9.16", "http://127.0.0.1:1", "spring-boot:run")).isEqualTo(first);
        assertThat(home.resolve(archive)).doesNotExist();
    }

    @Test
    void inPlaceOfAnOldMavenOneIsDownloadedOnce() throws IOException {
        script(home.resolve("apache-maven/bin/mvn"), "echo downloaded \"$@\"");
        run(new ProcessBuilder("tar", "czf", "maven.tar.gz", "apache-maven").directory(home.toFile()));
        // The JDK cannot make a zip that keeps the executable bit, so a tar stands in for it.
        script(home.resolve("bin/unzip"), "tar xzf \"$2\" -C \"$4\"");
        var requests = new CopyOnWriteArrayList<String>();
        var mirror = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        mirror.createContext("/", exchange -> {
            requests.add(exchange.getRequestURI().getPath());
            exchange.sendResponseHeaders(200, 0);
            Files.copy(home.resolve("maven.tar.gz"), exchange.getResponseBody());
            exchange.close();
        });
        mirror.start();
        try {
            String url = "http://127.0.0.1:" + mirror.getAddress().getPort();

            assertThat(List.of(mvnw("3.6.3", url, "verify"), mvnw("3.6.3", url, "verify")))
                    .containsOnly("downloaded verify");
            assertThat(requests)
                    .singleElement()
                    .asString()
                    .matches("/org/apache/maven/apache-maven/([\\d.]+)/apache-maven-\\1-bin.zip");
        } finally {
            mirror.stop(0);
        }
    }

    private String mvnw(String installedVersion, String mirror, String goal) throws IOException {
        script(
                home.resolve("bin/mvn"),
                "case \"$*\" in *--version) echo 'Apache Maven " + installedVersion
                        + " (abc)';; *) echo installed \"$@\";; esac");
        var wrapper = new ProcessBuilder(Path.of("mvnw").toAbsolutePath().toString(), goal).directory(home.toFile());
        wrapper.environment()
                .putAll(Map.of(
                        "PATH",
                        home.resolve("bin") + ":" + System.getenv("PATH"),
                        "MAVEN_USER_HOME",
                        home.toString(),
                        "MVNW_REPOURL",
                        mirror));
        return run(wrapper);
    }

    private static String run(ProcessBuilder command) throws IOException {
        return new String(
                        command.redirectErrorStream(true)
                                .start()
                                .getInputStream()
                                .readAllBytes(),
                        UTF_8)
                .strip();
    }

    private static void script(Path file, String body) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/sh\n" + body + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }
}
