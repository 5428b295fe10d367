package dev.parlor.app.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.parlor.support.Postgres;
import dev.parlor.support.Programs;
import dev.parlor.support.RedisServer;
import dev.parlor.support.TestSite;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class MoveTest {
    private static final String ADMIN = "--parlor.admin-password=" + Sample.ADMIN_PASSWORD;
    private static Postgres postgres;
    private static Path dataDir;
    private static Sample sample;

    @BeforeAll
    static void fillAnEmbeddedSite() {
        assumeFalse("postgresql".equals(System.getProperty("parlor.tests.database")));
        postgres = Postgres.shared();
        try (var site = new TestSite(null, ADMIN)) {
            dataDir = site.dataDir;
            sample = Sample.on(site);
            assertThat(move(postgres.newDatabase())).contains("in use by a running Parlor");
        }
    }

    @Test
    void aMovedSiteGoesOnAndSoDoesItsDump() throws SQLException {
        String moved = postgres.newDatabase();
        assertThat(move(moved)).contains("2  duel_result", "the counts agree");
        assertThat(move(moved)).contains("has tables already");
        try (Connection from = new DataFolder(dataDir).open();
                Connection to = connect(moved)) {
            for (String table : new Tables(from).ofSite()) {
                assertThat(rows(to, table)).as(table).containsExactlyInAnyOrderElementsOf(rows(from, table));
            }
        }

        String dump = Programs.newFolder("dump").resolve("parlor.dump").toString();
        String restored = postgres.newDatabase();
        try (var redis = new RedisServer()) {
            try (var site = siteOn(moved, redis)) {
                postgres.client("pg_dump", "--format=custom", "--file=" + dump, moved);
                sample.assertIsOn(site);
            }
            postgres.client("pg_restore", "--single-transaction", "--no-owner", "--dbname=" + restored, dump);
            try (var site = siteOn(restored, redis)) {
                sample.assertIsOn(site);
            }
        }
    }

    @Test
    void aMoveThatFailsLeavesTheTargetEmpty() throws SQLException {
        String target = postgres.newDatabase();
        // PostgreSQL stores no NUL in text.
        alter("UPDATE step SET events = events || CHAR(0)");
        String report = move(target);
        alter("UPDATE step SET events = LEFT(events, LENGTH(events) - 1)");

        assertThat(report).contains("nothing was moved, since the table step").hasLineCount(1);
        try (Connection database = connect(target)) {
            assertThat(new Tables(database).all()).isEmpty();
        }
    }

    @Test
    void aTableThatNoMigrationMakesIsNotLeftBehind() throws SQLException {
        alter("CREATE TABLE of_a_later_release (id INTEGER)");
        String report = move(postgres.newDatabase());
        alter("DROP TABLE of_a_later_release");

        assertThat(report).contains("nothing was moved", "of_a_later_release");
    }

    private static String move(String database) {
        return Terminal.run(
                dataDir,
                Stream.concat(Stream.of("move-to-postgresql"), Postgres.settings(postgres.port, database).stream())
                        .toArray(String[]::new));
    }

    private static Connection connect(String database) {
        return PostgreSql.connect(
                Terminal.settings(Postgres.settings(postgres.port, database).toArray(String[]::new)));
    }

    private static void alter(String sql) throws SQLException {
        try (Connection database = new DataFolder(dataDir).open()) {
            new Tables(database).execute(sql);
        }
    }

    private static List<String> rows(Connection database, String table) throws SQLException {
        var rows = new ArrayList<String>();
        try (var query = database.createStatement();
                var found = query.executeQuery("SELECT * FROM " + table)) {
            while (found.next()) {
                var values = new Object[found.getMetaData().getColumnCount()];
                for (int column = 0; column < values.length; column++) {
                    values[column] = found.getObject(column + 1);
                }
                rows.add(Arrays.deepToString(values));
            }
        }
        return rows;
    }

    private static TestSite siteOn(String database, RedisServer redis) {
        return new TestSite(
                null,
                Stream.of(Postgres.settings(postgres.port, database), redis.settings(), List.of(ADMIN))
                        .flatMap(List::stream)
                        .toArray(String[]::new));
    }
}
