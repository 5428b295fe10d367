package dev.parlor.support;

import dev.parlor.platform.time.DeadlineOwner;
import dev.parlor.rooms.parents.RoomParent;
import java.sql.SQLException;
import java.util.List;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** A parent of rooms and an owner of deadlines, which stores all that it hears. A site has one with {@link #SETTING}. */
@Component
@ConditionalOnProperty("tests.witness")
@DependsOnDatabaseInitialization
public class Witness implements RoomParent, DeadlineOwner {
    public static final String SETTING = "--tests.witness=true";

    /** While set, it fails as if the server had died before it could commit. */
    public volatile boolean dying;

    private final JdbcTemplate jdbc;

    Witness(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
        jdbc.execute("CREATE TABLE IF NOT EXISTS witnessed (subject VARCHAR, detail VARCHAR)");
    }

    public List<String> heardOf(String subject) {
        return jdbc.queryForList("SELECT detail FROM witnessed WHERE subject = ?", String.class, subject);
    }

    @Override
    public String kind() {
        return "witness";
    }

    @Override
    public String name() {
        return "witness";
    }

    @Override
    public void roomEnded(End end) {
        expire(
                end.room(),
                end.parentId() + " " + end.players().get(end.outcome().winner()));
    }

    @Override
    public void expire(String subject, String detail) {
        jdbc.update("INSERT INTO witnessed VALUES (?, ?)", subject, detail);
        if (dying) {
            throw new DuplicateKeyException("dying", new SQLException("dying", "23505"));
        }
    }
}
