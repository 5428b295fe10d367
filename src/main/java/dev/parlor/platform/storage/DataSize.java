package dev.parlor.platform.storage;

import javax.sql.DataSource;
import org.springframework.stereotype.Component;

/** How much of its disk the database takes. */
@Component
public class DataSize {
    private final Database database;
    private final DataSource readers;

    DataSize(Database database, DataSource readers) {
        this.database = database;
        this.readers = readers;
    }

    public long bytes() {
        return database.size(readers);
    }
}
