package dev.parlor.platform.storage;

import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.stereotype.Component;

/** Lets several JDBC queries see the database as of one moment. */
@Component
public class Snapshots {
    private final Database database;
    private final DataSource readers;

    Snapshots(Database database, DataSource readers) {
        this.database = database;
        this.readers = readers;
    }

    public <T> T read(Supplier<T> queries) {
        return database.readSnapshot(readers, queries);
    }
}
