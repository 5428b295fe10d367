package dev.parlor.storage;

import java.sql.SQLException;

/** What differs between the embedded database and a shared one. */
interface Database {
    /** Returns once all that is committed would outlive a power cut. */
    void sync() throws SQLException;

    /** Does what it takes for the database to work again, once whatever made it fail is over. */
    void recover();
}
