package dev.parlor.storage;

import dev.parlor.settings.Settings;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.annotation.Profile;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The H2 file in the data folder. */
@Component
@Profile("!cluster")
class EmbeddedDatabase implements Database, JdbcConnectionDetails, AutoCloseable {
    /** H2 keeps replaced pages for 45 s by default, which at one sync a batch grows the file by gigabytes. */
    private static final String OPTIONS =
            ";RETENTION_TIME=1000;DB_CLOSE_ON_EXIT=FALSE;QUERY_CACHE_SIZE=64;TRACE_LEVEL_FILE=0";

    /** H2's page cache is 16 MB whatever the heap, and a busy site's indexes outgrow that in minutes. */
    private static final long CACHE_KIB = Math.min(Runtime.getRuntime().maxMemory() / 16, 128 << 20) >> 10;

    private final String url;
    /** The writing thread's own, outside the pool. */
    private @Nullable JdbcConnection own;

    EmbeddedDatabase(Settings settings, Environment environment) {
        if (environment.containsProperty("spring.datasource.url")) {
            throw new IllegalArgumentException(
                    "spring.datasource.url takes effect only with spring.profiles.active=cluster");
        }
        String file = settings.dataFolder().resolve("parlor").toString();
        if (file.contains(";")) {
            throw new IllegalArgumentException("parlor.data-dir must have no semicolon in its path, but is " + file);
        }
        url = "jdbc:h2:file:" + file + OPTIONS + ";CACHE_SIZE=" + CACHE_KIB;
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
    public void sync() throws SQLException {
        if (own == null) {
            own = DriverManager.getConnection(url, getUsername(), getPassword()).unwrap(JdbcConnection.class);
        }
        try (Statement statement = own.createStatement()) {
            statement.execute("CHECKPOINT SYNC");
        }
    }

    /**
     * After a write has failed, as on a full disk, H2 refuses all else for good, and even the SQL that would shut it down.
     * Once it is shut down from within, the next connection opens the file afresh, as after a crash.
     */
    @Override
    public void recover() {
        if (own != null) {
            var engine = ((SessionLocal) own.getSession()).getDatabase();
            if (engine.getStore().getMvStore().getPanicException() != null) {
                engine.shutdownImmediately();
                own = null;
            }
        }
    }

    @Override
    public void close() throws SQLException {
        if (own != null) {
            own.close();
        }
    }
}
