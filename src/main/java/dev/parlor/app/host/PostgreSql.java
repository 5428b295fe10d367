package dev.parlor.app.host;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.springframework.core.env.Environment;

/** The database of {@code spring.datasource.*}, with no pool. */
final class PostgreSql {
    private PostgreSql() {}

    static Connection connect(Environment environment) {
        String url = environment.getProperty("spring.datasource.url", "");
        if (!url.startsWith("jdbc:postgresql:")) {
            throw new HostError(
                    "spring.datasource.url must name a PostgreSQL database, such as jdbc:postgresql://localhost/parlor");
        }
        var options = new Properties();
        options.setProperty("loginTimeout", "10");
        options.setProperty("reWriteBatchedInserts", "true");
        Map.of("user", "spring.datasource.username", "password", "spring.datasource.password")
                .forEach((option, setting) -> Optional.ofNullable(environment.getProperty(setting))
                        .ifPresent(value -> options.setProperty(option, value)));
        try {
            return DriverManager.getConnection(url, options);
        } catch (SQLException e) {
            throw new HostError("cannot use the database at " + url + " ("
                    + HostError.causeOf(e).strip() + "); see spring.datasource.url, username and password");
        }
    }
}
