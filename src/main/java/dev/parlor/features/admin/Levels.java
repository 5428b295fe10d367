package dev.parlor.features.admin;

import static java.util.Objects.requireNonNull;

import dev.parlor.platform.http.Problem;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/** Published levels as the host sees them: the hidden ones too. */
@Repository
class Levels {
    public record Level(
            String id, String name, String authorId, long publishedAt, long plays, boolean hidden, boolean listed) {}

    record Page(long total, List<Level> levels) {}

    private static final int MAX_SEARCH_WORDS = 12;

    private final JdbcTemplate jdbc;

    Levels(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    Level require(String id) {
        return where("id = ?", id).stream()
                .findAny()
                .orElseThrow(() -> Problem.notFound("there is no such published level"));
    }

    /** The one with this id, or those with every typed word in their name, the newest first. */
    Page search(String typed, int offset, int limit) {
        List<String> words = List.of(typed.strip().split("[\\s\\p{Z}]+", MAX_SEARCH_WORDS));
        String condition = "id = ? OR TRUE" + " AND POSITION(LOWER(?) IN LOWER(name)) > 0".repeat(words.size());
        Object[] arguments =
                Stream.concat(Stream.of(typed.strip()), words.stream()).toArray();
        return new Page(
                requireNonNull(jdbc.queryForObject(
                        "SELECT COUNT(*) FROM published_level WHERE " + condition, Long.class, arguments)),
                where(
                        condition + " ORDER BY published_at DESC, id DESC LIMIT " + limit + " OFFSET " + offset,
                        arguments));
    }

    /** For a group commit's transaction. */
    void setHidden(String id, boolean hidden) {
        jdbc.update("UPDATE published_level SET hidden = ? WHERE id = ?", hidden, id);
    }

    private List<Level> where(String condition, Object... arguments) {
        return jdbc.query(
                "SELECT id, name, author_id, published_at, plays, hidden, listed FROM published_level WHERE "
                        + condition,
                (row, index) -> new Level(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getLong(4),
                        row.getLong(5),
                        row.getBoolean(6),
                        row.getBoolean(7)),
                arguments);
    }
}
