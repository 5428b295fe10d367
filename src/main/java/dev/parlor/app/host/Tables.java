package dev.parlor.app.host;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Whatever tables a database has, H2 or PostgreSQL. Names are in lower case. */
record Tables(Connection database) {
    static final String HISTORY = "flyway_schema_history";

    /** Flyway's own among them. */
    List<String> all() throws SQLException {
        return column("SELECT LOWER(table_name) FROM information_schema.tables"
                + " WHERE table_schema = CURRENT_SCHEMA AND table_type = 'BASE TABLE' ORDER BY 1");
    }

    List<String> ofSite() throws SQLException {
        return all().stream().filter(table -> !table.equals(HISTORY)).toList();
    }

    /** The versions of the migrations that it has had, in order. */
    List<String> history() throws SQLException {
        return column("SELECT \"version\" FROM \"" + HISTORY
                + "\" WHERE \"version\" IS NOT NULL ORDER BY \"installed_rank\"");
    }

    long count(String table) throws SQLException {
        return Long.parseLong(column("SELECT COUNT(*) FROM " + table).get(0));
    }

    /** Reads every row, since H2 counts them without, and so would miss damage. */
    long readAll() throws SQLException {
        long total = 0;
        for (String table : ofSite()) {
            try (var query = database.createStatement();
                    ResultSet rows = query.executeQuery("SELECT * FROM " + table)) {
                while (rows.next()) {
                    total++;
                }
            }
        }
        return total;
    }

    List<String> column(String sql) throws SQLException {
        var values = new ArrayList<String>();
        try (var query = database.createStatement();
                ResultSet rows = query.executeQuery(sql)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }

    void execute(String sql) throws SQLException {
        try (var statement = database.createStatement()) {
            statement.execute(sql);
        }
    }
}
