package dev.parlor.app.host;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Copies the embedded database into an empty PostgreSQL. Its tables are made and filled in one transaction. */
record Move(Tables source, Tables target) {
    private static final int ROWS_AT_ONCE = 500;

    static String run(DataFolder folder, Environment settings) throws SQLException {
        try (Connection embedded = folder.open();
                Connection shared = PostgreSql.connect(settings)) {
            shared.setAutoCommit(false);
            String counts = new Move(new Tables(embedded), new Tables(shared)).copyAll();
            shared.commit();
            return counts
                    + "Moved, and the counts agree. Start the site with --spring.profiles.active=cluster and the same"
                    + " spring.datasource settings. " + folder.path() + " keeps its data.";
        }
    }

    private String copyAll() throws SQLException {
        if (!target.all().isEmpty()) {
            throw new HostError("the PostgreSQL database has tables already, such as "
                    + target.all().get(0) + "; make a new, empty one");
        }
        migrate();
        // A migration may have put rows in, which the source has too.
        target.execute("TRUNCATE " + String.join(", ", target.ofSite()));
        var counts = new StringBuilder();
        for (String table : parentsFirst()) {
            copy(table);
            long rows = target.count(table);
            if (rows != source.count(table)) {
                throw new HostError("nothing was moved: " + table + " has " + source.count(table) + " rows, but " + rows
                        + " arrived");
            }
            counts.append(String.format(Locale.ROOT, "%,12d  %s%n", rows, table));
        }
        restartIdentities();
        target.execute("ANALYZE " + String.join(", ", target.ofSite()));
        return counts.toString();
    }

    /** As far as the source has come. The site does the rest at its start, with the rows in place. */
    private void migrate() throws SQLException {
        List<String> history = source.history();
        try {
            Flyway.configure()
                    .dataSource(new SingleConnectionDataSource(withoutCommits(target.database()), true))
                    .target(history.get(history.size() - 1))
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            throw new HostError("nothing was moved, since the tables could not be made: " + HostError.causeOf(e));
        }
        if (!target.history().equals(history) || !Set.copyOf(target.ofSite()).equals(Set.copyOf(source.ofSite()))) {
            throw new HostError("nothing was moved: the data folder has the migrations " + history + " and the tables "
                    + source.ofSite() + ", which are not this release's");
        }
    }

    private Set<String> parentsFirst() throws SQLException {
        var ordered = new LinkedHashSet<String>();
        for (String table : target.ofSite()) {
            addAfterParents(table, ordered);
        }
        return ordered;
    }

    private void addAfterParents(String table, Set<String> ordered) throws SQLException {
        for (String parent : target.column("SELECT confrelid::regclass FROM pg_constraint"
                + " WHERE contype = 'f' AND confrelid <> conrelid AND conrelid = '" + table + "'::regclass")) {
            addAfterParents(parent, ordered);
        }
        ordered.add(table);
    }

    private void copy(String table) {
        try {
            List<String> columns = columns(table, "TRUE");
            String names = String.join(", ", columns);
            String sql = "INSERT INTO " + table + " (" + names + ") OVERRIDING SYSTEM VALUE VALUES (?"
                    + ", ?".repeat(columns.size() - 1) + ")";
            try (var query = source.database().createStatement();
                    ResultSet rows = query.executeQuery("SELECT " + names + " FROM " + table);
                    var insert = target.database().prepareStatement(sql)) {
                for (long count = 1; rows.next(); count++) {
                    for (int column = 1; column <= columns.size(); column++) {
                        insert.setObject(column, rows.getObject(column));
                    }
                    insert.addBatch();
                    if (count % ROWS_AT_ONCE == 0) {
                        insert.executeBatch();
                    }
                }
                insert.executeBatch();
            }
        } catch (SQLException e) {
            throw new HostError(
                    "nothing was moved, since the table " + table + " could not be copied: " + HostError.causeOf(e));
        }
    }

    private void restartIdentities() throws SQLException {
        for (String table : target.ofSite()) {
            for (String column : columns(table, "is_identity = 'YES'")) {
                target.execute("SELECT setval(pg_get_serial_sequence('" + table + "', '" + column + "'), COALESCE(MAX("
                        + column + "), 0) + 1, FALSE) FROM " + table);
            }
        }
    }

    private List<String> columns(String table, String condition) throws SQLException {
        return target.column("SELECT column_name FROM information_schema.columns WHERE table_schema = CURRENT_SCHEMA"
                + " AND table_name = '" + table + "' AND " + condition + " ORDER BY ordinal_position");
    }

    /** Flyway commits after each migration, which would leave tables behind if the copy then failed. */
    private static Connection withoutCommits(Connection connection) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            try {
                return Set.of("commit", "setAutoCommit").contains(method.getName())
                        ? null
                        : method.invoke(connection, arguments);
            } catch (InvocationTargetException e) {
                throw requireNonNull(e.getCause());
            }
        };
        return (Connection)
                Proxy.newProxyInstance(Move.class.getClassLoader(), new Class<?>[] {Connection.class}, handler);
    }
}
