package dev.parlor.platform.storage;

import com.zaxxer.hikari.HikariConfig;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;

/** What differs between the embedded database and a shared one. */
interface Database extends JdbcConnectionDetails {
    /** Sets up the connection that writes. */
    default void configureWriter(HikariConfig writer) {}

    /** Returns once all that is committed would outlive a power cut. */
    void sync() throws SQLException;

    /** Does what it takes for the database to work again, once whatever made it fail is over. */
    void recover(DataSource writer) throws SQLException;
}
