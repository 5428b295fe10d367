package dev.parlor.platform.storage;

import static java.util.Objects.requireNonNull;

import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Tells this site's database from any other. It is drawn at the first start. */
@Component
public class SiteId {
    private final String value;

    SiteId(JdbcTemplate jdbc, GroupCommit commits) {
        value = commits.call(() -> {
            jdbc.update("UPDATE site SET id = ? WHERE id IS NULL", Ids.random("0123456789abcdef", 8));
            return requireNonNull(jdbc.queryForObject("SELECT id FROM site", String.class));
        });
    }

    public String value() {
        return value;
    }
}
