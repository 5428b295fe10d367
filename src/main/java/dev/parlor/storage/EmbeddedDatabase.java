package dev.parlor.storage;

import dev.parlor.settings.Settings;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.annotation.Profile;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** The H2 file in the data folder. */
@Component
@Profile("!cluster")
class EmbeddedDatabase implements Database, JdbcConnectionDetails {
    /** H2 keeps replaced pages for 45 s by default, which at one sync a batch grows the file by gigabytes. */
    private static final String OPTIONS = ";RETENTION_TIME=1000;DB_CLOSE_ON_EXIT=FALSE;QUERY_CACHE_SIZE=64";

    private final String url;

    EmbeddedDatabase(Settings settings, Environment environment) {
        if (environment.containsProperty("spring.datasource.url")) {
            throw new IllegalArgumentException(
                    "spring.datasource.url takes effect only with spring.profiles.active=cluster");
        }
        String file = settings.dataFolder().resolve("parlor").toString();
        if (file.contains(";")) {
            throw new IllegalArgumentException("parlor.data-dir must have no semicolon in its path, but is " + file);
        }
        url = "jdbc:h2:file:" + file + OPTIONS;
    }

    @Override
    public String getJdbcUrl() {
        return url;
    }

    @Override
    public String getUsername() {
        return "parlor";
    }

    @Override
    public String getPassword() {
        return "";
    }

    /** H2's commit neither writes nor syncs its file. */
    @Override
    public void sync(JdbcTemplate jdbc) {
        jdbc.execute("CHECKPOINT SYNC");
    }
}
