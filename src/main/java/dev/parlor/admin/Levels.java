package dev.parlor.admin;

import dev.parlor.http.Problem;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/** Published levels as the host sees them: the hidden ones too. */
@Repository
class Levels {
    public record Level(String id, String name, String authorId, long publishedAt, long plays, boolean hidden) {}

    private final JdbcTemplate jdbc;

    Levels(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    Level require(String id) {
        return where("id = ?", id).stream()
                .findAny()
                .orElseThrow(() -> Problem.notFound("there is no such published level"));
    }

    /** The newest of those with this id, or with this in their name. */
    List<Level> search(String typed, int limit) {
        return where(
                "id = ? OR POSITION(LOWER(?) IN LOWER(name)) > 0 ORDER BY published_at DESC, id DESC LIMIT ?",
                typed.strip(),
                typed.strip(),
                limit);
    }

    /** For a group commit's transaction. */
    void setHidden(String id, boolean hidden) {
        jdbc.update("UPDATE published_level SET hidden = ? WHERE id = ?", hidden, id);
    }

    private List<Level> where(String condition, Object... arguments) {
        return jdbc.query(
                "SELECT id, name, author_id, published_at, plays, hidden FROM published_level WHERE " + condition,
                (row, index) -> new Level(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getLong(4),
                        row.getLong(5),
                        row.getBoolean(6)),
                arguments);
    }
}
