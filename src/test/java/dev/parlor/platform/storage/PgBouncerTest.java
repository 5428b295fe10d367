package dev.parlor.platform.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.support.Match;
import dev.parlor.support.Postgres;
import dev.parlor.support.Programs;
import dev.parlor.support.RedisServer;
import dev.parlor.support.Site;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.jdbc.core.JdbcTemplate;

@Tag("long")
@ExtendWith(OutputCaptureExtension.class)
class PgBouncerTest {
    private static final String SETTINGS =
            "SELECT current_setting('transaction_isolation') || ', ' || current_setting('lock_timeout')";

    /** It hands out the server connection that was freed last, so each query meets what the one before left behind. */
    @Test
    void noSettingOutlastsItsTransactionAndAWrongRedisPasswordIsNamed(@TempDir Path folder, CapturedOutput log)
            throws IOException {
        Path program = Programs.find(List.of("pgbouncer"), Path.of("/usr/sbin"))
                .orElseGet(() -> Programs.missing("PgBouncer on the PATH"));
        int port = Programs.freePort();
        Path file = Files.writeString(folder.resolve("pgbouncer.ini"), """
                [databases]
                parlor = host=127.0.0.1 port=%d dbname=%s user=parlor
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = any
                pool_mode = transaction
                ignore_startup_parameters = extra_float_digits
                """.formatted(
                        Postgres.shared().port, Postgres.shared().newDatabase(), port));
        var command = new ArrayList<>(List.of(program.toString(), file.toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--user=nobody");
        }
        Process bouncer = Programs.start(command, folder.resolve("log"), () -> Programs.listens(port));
        try (var redis = new RedisServer();
                var site = new TestSite(null, settings(port, redis));
                var match = Match.between(site.guest(), site.guest())) {
            JdbcTemplate jdbc = site.bean(JdbcTemplate.class);
            match.play(Match.xWins());

            assertThat(site.get("/api/leaderboards/tictactoe")
                            .json()
                            .get("total")
                            .asInt())
                    .isEqualTo(2);
            assertThat(site.bean(Snapshots.class).read(() -> jdbc.queryForObject(SETTINGS, String.class)))
                    .isEqualTo("repeatable read, 0");
            assertThat(site.bean(GroupCommit.class).call(() -> jdbc.queryForObject(SETTINGS, String.class)))
                    .isEqualTo("read committed, 6s");
            assertThat(jdbc.queryForObject(SETTINGS, String.class)).isEqualTo("read committed, 0");
            await().atMost(Site.PATIENCE).until(() -> log.getOut().contains("WRONGPASS"));
            assertThat(log.getOut()).doesNotContain("hunter2");
        } finally {
            bouncer.destroy();
        }
    }

    /** With a wrong password for Redis, whose cause the log must name. */
    private static String[] settings(int port, RedisServer redis) {
        var settings = new ArrayList<>(Postgres.settings(port, "parlor"));
        settings.replaceAll(setting -> setting.replace("?", "?prepareThreshold=0&"));
        settings.add("--spring.data.redis.url=redis://nobody:hunter2@127.0.0.1:" + redis.port);
        return settings.toArray(String[]::new);
    }
}
