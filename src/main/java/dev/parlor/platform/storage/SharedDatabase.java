package dev.parlor.platform.storage;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Profile;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The PostgreSQL of {@code spring.datasource.*}. Nothing is set for a session, which PgBouncer would hand on to others. */
@Component
@Profile("cluster")
class SharedDatabase implements Database {
    /** A server that freezes or vanishes in a transaction loses its locks before another gives up waiting for them. */
    private static final String TIMEOUTS =
            "SET LOCAL idle_in_transaction_session_timeout = '5s'; SET LOCAL lock_timeout = '6s'";

    /** A writer that froze in the middle of sending a batch is not idle, so no timeout of PostgreSQL's ends it. */
    private static final String END_FROZEN_WRITERS = """
            SELECT pg_terminate_backend(pid) FROM pg_stat_activity
            WHERE datname = current_database() AND usename = current_user AND application_name = 'parlor-writer'
            AND state = 'active' AND wait_event_type = 'Client' AND query_start < now() - interval '3 seconds'""";

    private final Environment settings;

    /** Left to itself, Spring would make a database in memory, and lose it. */
    SharedDatabase(Environment settings) {
        this.settings = settings;
        if (!settings.getProperty("spring.datasource.url", "").startsWith("jdbc:postgresql:")) {
            throw new IllegalArgumentException(
                    "the cluster profile needs spring.datasource.url, such as jdbc:postgresql://localhost/parlor");
        }
    }

    @Override
    public String getJdbcUrl() {
        return settings.getRequiredProperty("spring.datasource.url");
    }

    @Override
    public @Nullable String getUsername() {
        return settings.getProperty("spring.datasource.username");
    }

    @Override
    public @Nullable String getPassword() {
        return settings.getProperty("spring.datasource.password");
    }

    @Override
    public void beginWrite(DataSource writer) {
        new JdbcTemplate(writer).execute("SET LOCAL application_name = 'parlor-writer'; " + TIMEOUTS);
    }

    @Override
    public <T> T readSnapshot(DataSource readers, Supplier<T> queries) {
        return requireNonNull(
                new TransactionTemplate(new DataSourceTransactionManager(readers)).execute(transaction -> {
                    new JdbcTemplate(readers).execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY");
                    return queries.get();
                }));
    }

    @Override
    public long size(DataSource readers) {
        return requireNonNull(
                new JdbcTemplate(readers).queryForObject("SELECT pg_database_size(current_database())", Long.class));
    }

    /** PostgreSQL's commit has synced. */
    @Override
    public void sync() {}

    @Override
    public void recover(DataSource writer) {
        new JdbcTemplate(writer).execute(END_FROZEN_WRITERS);
    }
}
