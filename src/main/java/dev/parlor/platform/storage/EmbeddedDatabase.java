package dev.parlor.platform.storage;

import static java.util.Objects.requireNonNull;

import dev.parlor.platform.settings.Settings;
import java.io.File;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.h2.store.fs.FilePath;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Profile;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** The H2 file in the data folder. */
@Component
@Profile("!cluster")
final class EmbeddedDatabase implements Database, AutoCloseable {
    /**
     * H2 keeps replaced pages for 45 s by default, which at one sync a batch grows the file by gigabytes. Compacting at a clean
     * close can lose data in this version.
     */
    private static final String OPTIONS =
            ";RETENTION_TIME=1000;MAX_COMPACT_TIME=0;DB_CLOSE_ON_EXIT=FALSE;QUERY_CACHE_SIZE=64;TRACE_LEVEL_FILE=0";

    /** At H2's default of 90%, a large file that is in light use is rewritten without end, and moves wait for that. */
    private static final String FILL_RATE = ";AUTO_COMPACT_FILL_RATE=80";

    /** H2's page cache is 16 MB whatever the heap, and a busy site's indexes outgrow that in minutes. */
    private static final long CACHE_KIB = Math.min(Runtime.getRuntime().maxMemory() / 16, 128 << 20) >> 10;

    /** H2 rewrites its header once that is over 20 versions behind, unless the newest chunk ends the file, where recovery looks too. */
    private static final int HELD_VERSIONS = 24;

    private final String file;
    private final String url;
    /** Keeps the file open, and leads to its store. */
    private @Nullable JdbcConnection own;

    /**
     * Keeps H2 from reusing space that a recovery needs, since a power cut may store a later write without an earlier one. That is
     * the last synced state, and the chain of chunks that leads there from the one which the file's header names. Oldest first.
     */
    private final Deque<MVStore.TxCounter> heldVersions = new ArrayDeque<>();

    /** Tests put a file layer of their own under H2, by its prefix. */
    EmbeddedDatabase(Settings settings, Environment environment, @Value("${parlor.h2-file-layer:}") String fileLayer)
            throws SQLException {
        if (environment.containsProperty("spring.datasource.url")) {
            throw new IllegalArgumentException(
                    "spring.datasource.url takes effect only with spring.profiles.active=cluster");
        }
        file = settings.dataFolder().resolve("parlor").toString();
        if (file.contains(";")) {
            throw new IllegalArgumentException("parlor.data-dir must have no semicolon in its path, but is " + file);
        }
        FilePath.register(new HeaderLast());
        url = "jdbc:h2:file:" + HeaderLast.SCHEME + ":" + fileLayer + file + OPTIONS + FILL_RATE + ";CACHE_SIZE="
                + CACHE_KIB;
        sync();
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

    /** H2's repeatable read takes its snapshot of each table at another moment. This level blocks nobody. */
    @Override
    public <T> T readSnapshot(DataSource readers, Supplier<T> queries) {
        var transactions = new TransactionTemplate(new DataSourceTransactionManager(readers));
        transactions.setIsolationLevel(TransactionDefinition.ISOLATION_SERIALIZABLE);
        transactions.setReadOnly(true);
        return requireNonNull(transactions.execute(transaction -> queries.get()));
    }

    @Override
    public long size(DataSource readers) {
        return new File(file + ".mv.db").length();
    }

    /** H2's commit neither writes nor syncs its file, and CHECKPOINT SYNC does not wait for a write that has begun in the background. */
    @Override
    public void sync() throws SQLException {
        if (own == null) {
            own = DriverManager.getConnection(url, getUsername(), getPassword()).unwrap(JdbcConnection.class);
        }
        MVStore store = storeOf(own);
        if (heldVersions.isEmpty() || heldVersions.getLast().version < store.getCurrentVersion()) {
            heldVersions.add(store.registerVersionUsage());
        }
        store.commit();
        store.executeFilestoreOperation(store::sync);
        if (heldVersions.size() > HELD_VERSIONS) {
            store.deregisterVersionUsage(heldVersions.remove());
        }
    }

    /**
     * After a write has failed, as on a full disk, H2 refuses all else for good, and even the SQL that would shut it down.
     * Once it is shut down from within, the next connection opens the file afresh, as after a crash.
     */
    @Override
    public void recover(DataSource writer) {
        if (own != null && (own.getSession().isClosed() || storeOf(own).getPanicException() != null)) {
            var session = (SessionLocal) own.getSession();
            own = null;
            heldVersions.clear();
            if (!session.isClosed()) {
                session.getDatabase().shutdownImmediately();
            }
        }
    }

    @Override
    public void close() throws SQLException {
        if (own != null && !own.isClosed()) {
            heldVersions.forEach(storeOf(own)::deregisterVersionUsage);
            own.close();
        }
    }

    static MVStore storeOf(JdbcConnection connection) {
        return ((SessionLocal) connection.getSession()).getDatabase().getStore().getMvStore();
    }
}
