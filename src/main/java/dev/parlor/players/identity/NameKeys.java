package dev.parlor.players.identity;

import java.util.List;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Fills in the keys of names that a migration has emptied, before the site takes a request. */
@Component
record NameKeys(JdbcTemplate jdbc) implements InitializingBean {
    @Override
    public void afterPropertiesSet() {
        List<Object[]> keys =
                jdbc.query("SELECT id, name FROM player WHERE name_key = '' AND NOT deleted", (row, index) ->
                        new Object[] {Names.key(row.getString(2)), row.getString(1), row.getString(2)});
        // Another server may be up already, and have renamed or deleted the player.
        jdbc.batchUpdate("UPDATE player SET name_key = ? WHERE id = ? AND name = ? AND NOT deleted", keys);
    }
}
