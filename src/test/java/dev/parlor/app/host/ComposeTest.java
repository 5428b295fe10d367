package dev.parlor.app.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.platform.settings.Settings;
import dev.parlor.support.Programs;
import dev.parlor.support.TestSite;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class ComposeTest {
    @Test
    void everySettingIsPassedOnButThoseThatAContainerFixes() {
        assertThat(variables("PARLOR", Settings.class)
                        .filter(name ->
                                !Programs.read(Path.of("docker-compose.yml")).contains("  " + name + ":\n")))
                .containsExactlyInAnyOrder("PARLOR_DATA_DIR", "PARLOR_OPEN_WITH");
    }

    @Test
    void variablesOfThatFormAreRead() {
        var environment = new StandardEnvironment();
        environment
                .getPropertySources()
                .replace(
                        "systemEnvironment",
                        new SystemEnvironmentPropertySource(
                                "systemEnvironment",
                                Map.of(
                                        "PARLOR_SITE_NAME",
                                        "Club",
                                        "PARLOR_BACKUPS_EVERY",
                                        "1d",
                                        "PARLOR_TRUSTED_PROXIES",
                                        "172.29.118.2,")));

        Settings settings = Binder.get(environment).bindOrCreate("parlor", Settings.class);

        assertThat(settings.siteName()).isEqualTo("Club");
        assertThat(settings.backups().every()).hasDays(1);
        assertThat(settings.trustedProxies()).containsExactly("172.29.118.2");
    }

    @Test
    void theImagesHealthCheckAnswersBesideAManagementPort() {
        assertThat(Programs.read(Path.of("Dockerfile"))).containsPattern("HEALTHCHECK .*/readyz");
        try (var site = new TestSite(
                null, "--management.server.address=127.0.0.1", "--management.server.port=" + Programs.freePort())) {
            assertThat(site.send("HEAD", "/readyz", "").status()).isEqualTo(200);
            assertThat(site.get("/actuator/health").status()).isEqualTo(404);
        }
    }

    private static Stream<String> variables(String prefix, Class<?> settings) {
        return Stream.of(settings.getRecordComponents()).flatMap((RecordComponent setting) -> {
            String name =
                    prefix + "_" + setting.getName().replaceAll("[A-Z]", "_$0").toUpperCase(Locale.ROOT);
            return setting.getType().isRecord() ? variables(name, setting.getType()) : Stream.of(name);
        });
    }
}
