package dev.parlor.platform.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.stereotype.Component;

/** The pool of connections for reading, and one more that only the writing thread gets, so that no reader can hold it up. */
@Component("dataSource")
@ConfigurationProperties("spring.datasource.hikari")
class Connections extends HikariDataSource {
    private final HikariDataSource forWriter = new HikariDataSource();
    private volatile @Nullable Thread writer;

    Connections(Database database) {
        setJdbcUrl(database.getJdbcUrl());
        setUsername(database.getUsername());
        setPassword(database.getPassword());
    }

    void reserveOneFor(Thread thread) {
        copyStateTo(forWriter);
        forWriter.setPoolName("writer");
        forWriter.setMaximumPoolSize(1);
        forWriter.setMinimumIdle(1);
        writer = thread;
    }

    @Override
    public Connection getConnection() throws SQLException {
        return Thread.currentThread().equals(writer) ? forWriter.getConnection() : super.getConnection();
    }

    /** They may be to a database that is gone, and a pool would find that out one failure at a time. */
    void replaceAll() {
        Stream.of(this, forWriter)
                .filter(HikariDataSource::isRunning)
                .forEach(pool -> pool.getHikariPoolMXBean().softEvictConnections());
    }

    @Override
    public void close() {
        forWriter.close();
        super.close();
    }
}
