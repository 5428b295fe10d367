package dev.parlor.platform.storage;

import java.sql.SQLException;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;

/** What differs between the embedded database and a shared one. */
interface Database extends JdbcConnectionDetails {
    /** Begins each of the writer's transactions. */
    default void beginWrite(DataSource writer) {}

    /** Runs the queries in a transaction that sees the database as of one moment. */
    <T> T readSnapshot(DataSource readers, Supplier<T> queries);

    /** On the disk, in bytes. */
    long size(DataSource readers);

    /** Returns once all that is committed would outlive a power cut. */
    void sync() throws SQLException;

    /** Does what it takes for the database to work again, once whatever made it fail is over. */
    void recover(DataSource writer) throws SQLException;
}
