package dev.parlor.app.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.parlor.platform.json.Json;
import dev.parlor.support.Guest;
import dev.parlor.support.JarSite;
import dev.parlor.support.Programs;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The jar as a host meets it: processes, exit codes, signals and a small heap. */
@Tag("long")
class JarAtTheTerminalIT {
    private static JarSite site;

    @BeforeAll
    static void start() {
        assumeFalse("postgresql".equals(System.getProperty("parlor.tests.database")));
        site = new JarSite(
                "-Xmx128m",
                "--parlor.admin-password=" + Sample.ADMIN_PASSWORD,
                "--spring.main.cloud-platform=kubernetes");
    }

    @AfterAll
    static void stop() {
        if (site != null) {
            site.close();
        }
    }

    @Test
    void aStartThatFailsSaysWhyInOneLine() throws IOException {
        String free = "--server.port=" + Programs.freePort();
        String ownFolder = "--parlor.data-dir=" + Programs.newFolder("data");

        assertThat(failure("--server.port=" + site.port, ownFolder))
                .contains("is in use; stop what listens")
                .hasLineCount(1);
        assertThat(failure(free, "--parlor.data-dir=" + site.dataDir))
                .contains("in use by a running Parlor")
                .hasLineCount(1);
        // This one shows only once the site is being put together.
        assertThat(failure(free, ownFolder, "--parlor.disabled-games=chess", "--spring.main.log-startup-info=false"))
                .startsWith("Parlor: parlor.disabled-games may name only")
                .hasLineCount(1);
    }

    @Test
    void anotherProcessBacksUpTheRunningSite() {
        Path backup = Programs.newFolder("backups").resolve("parlor.zip");

        assertThat(Programs.run(
                        JarSite.command(List.of("backup", backup.toString(), "--parlor.data-dir=" + site.dataDir))))
                .startsWith("Backed up ")
                .hasLineCount(1);
        assertThat(backup).isNotEmptyFile();
    }

    @Test
    void noPlatformMakesForwardedHeadersCount() {
        assertThat(site.get("/", "X-Forwarded-Proto", "https").header("Set-Cookie"))
                .contains("HttpOnly")
                .doesNotContain("Secure");
    }

    @Test
    void aBusySiteStopsWithNoErrorNoLossAndNoSecretInItsLog() {
        List<String> secrets = useEverySecret();
        Guest guest = site.guest();
        Socket waiting = site.guest().connect();
        waiting.open("tictactoe", "quick");
        Socket thinking = guest.connect();
        Socket busy = guest.connect();
        String room = busy.open("tictactoe", "local");
        var acknowledged = new AtomicInteger();
        var playing = CompletableFuture.runAsync(() -> {
            while (true) {
                acknowledged.set(busy.play(room, "reset-score").get("version").asInt());
            }
        });
        await().until(() -> acknowledged.get() > 20);
        for (int game = 0; game < 10; game++) {
            thinking.create("gomoku", "computer", Map.of("level", "hard", "seat", 1));
        }

        site.stop();
        String log = site.log();
        site.start();

        assertThat(Stream.of(waiting, thinking, busy).map(Socket::closeCode)).containsOnly(1012);
        assertThat(playing)
                .failsWithin(Site.PATIENCE)
                .withThrowableThat()
                .withCauseInstanceOf(Socket.ClosedException.class);
        assertThat(site.get("/api/rooms/" + room).json().get("version").asInt())
                .isGreaterThanOrEqualTo(acknowledged.get());
        assertThat(log)
                .contains("Parlor is open")
                .doesNotContain("ERROR", "Exception")
                .doesNotContain(secrets);
    }

    @Test
    void aHeapTooSmallForTheSolversTablesGoesWithoutThem() {
        try (var small = new JarSite("-Xmx128m", "--parlor.solver.tables=true")) {
            assertThat(small.log()).contains("The heap is too small for the solver's tables");
            assertThat(small.post("/api/sliding/solve", "board", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15")
                            .text("length"))
                    .isEqualTo("1");
            assertThat(small.dataDir.resolve("solver")).doesNotExist();
        }
    }

    @Test
    void theStepsOfTheLongestRoomPassThroughAHeapSmallerThanThey() throws Exception {
        String room;
        try (Socket socket = site.guest().connect()) {
            room = socket.open("tictactoe", "local");
        }
        site.stop();
        try (Connection database = new DataFolder(site.dataDir).open()) {
            // Each as large as a step with a few cascades: 150 MB in all.
            for (int from = 1; from < 50_000; from += 1_000) {
                new Tables(database)
                        .execute("""
                        INSERT INTO step (room_id, version, happened_at, format, events)
                        SELECT '%s', x, %d, 1, '[{"type":"score-reset"}]' || SPACE(3000) FROM SYSTEM_RANGE(%d, %d)""".formatted(room, System.currentTimeMillis(), Math.max(2, from), from + 999));
            }
        }
        site.start();

        var steps = site.get("/api/rooms/" + room + "/steps").json().get("steps");

        assertThat(steps.size()).isGreaterThanOrEqualTo(50_000);
        assertThat(IntStream.range(0, steps.size()))
                .allMatch(index -> steps.get(index).get("version").asInt() == index + 1);
    }

    /** Rightly and wrongly, since it is failures that get logged. */
    private static List<String> useEverySecret() {
        Guest guest = site.guest();
        String account = Json.write(Map.of("name", "Keeper", "password", Sample.PASSWORD));
        String recoveryCode = guest.send("POST", "/api/me/account", account)
                .json()
                .get("recoveryCode")
                .asString();
        String linkCode = guest.send("POST", "/api/me/sign-in-link", "")
                .json()
                .get("link")
                .asString()
                .replaceAll(".*#", "");
        String cookie = site.get("/").header("Set-Cookie").replaceAll("^\\w+=|;.*", "");
        String adminCookie = Sample.signInAsAdmin(site).header("Set-Cookie").replaceAll("^\\w+=|;.*", "");
        var secrets = List.of(
                guest.token(), Sample.PASSWORD, Sample.ADMIN_PASSWORD, recoveryCode, linkCode, cookie, adminCookie);
        for (String secret : secrets) {
            site.send("POST", "/api/sign-in", "{\"password\":" + secret);
            site.send("POST", "/api/sign-in/link", Json.write(Map.of("code", secret)));
            site.get("/api/me", "Authorization", "Bearer " + secret + "x");
            site.get("/api/me", "Cookie", "parlor_token=\"" + secret + "; ,=");
            site.get(
                    "/ws",
                    "Authorization",
                    "Bearer " + guest.token(),
                    "Sec-WebSocket-Protocol",
                    "parlor, bearer." + secret);
            site.get("/api/leaderboards/tictactoe?limit=" + secret.replace(' ', '+'));
        }
        return secrets;
    }

    private static String failure(String... settings) throws IOException {
        List<String> arguments = Stream.concat(
                        Stream.of(settings), Stream.of("--server.address=127.0.0.1", "--parlor.solver.tables=false"))
                .toList();
        Process process = new ProcessBuilder(JarSite.command(arguments))
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(process.onExit().orTimeout(2, TimeUnit.MINUTES).join().exitValue())
                    .isEqualTo(1);
            return new String(process.getInputStream().readAllBytes(), UTF_8);
        } finally {
            process.destroy();
        }
    }
}
