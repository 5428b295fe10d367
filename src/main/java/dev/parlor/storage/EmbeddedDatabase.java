package dev.parlor.storage;

import dev.parlor.settings.Settings;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.stereotype.Component;

/** The H2 file in the data folder. */
@Component
class EmbeddedDatabase implements JdbcConnectionDetails {
    /** H2 keeps replaced pages for 45 s by default, which at one sync a batch grows the file by gigabytes. */
    private static final String OPTIONS = ";RETENTION_TIME=1000;DB_CLOSE_ON_EXIT=FALSE;QUERY_CACHE_SIZE=64";

    private final String url;

    EmbeddedDatabase(Settings settings) {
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
}
