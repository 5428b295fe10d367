package dev.parlor.storage;

import org.springframework.context.annotation.Profile;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The PostgreSQL of {@code spring.datasource.*}. */
@Component
@Profile("cluster")
class SharedDatabase implements Database {
    /** Left to itself, Spring would make a database in memory, and lose it. */
    SharedDatabase(Environment settings) {
        if (!settings.getProperty("spring.datasource.url", "").startsWith("jdbc:postgresql:")) {
            throw new IllegalArgumentException(
                    "the cluster profile needs spring.datasource.url, such as jdbc:postgresql://localhost/parlor");
        }
    }

    /** PostgreSQL's commit has synced. */
    @Override
    public void sync() {}

    @Override
    public void recover() {}
}
