package dev.parlor.features.slingshotworkshop;

import dev.parlor.features.admin.Reportable;
import dev.parlor.platform.http.Problem;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Published levels as the host sees them: the hidden ones too. */
@Component
class AdminLevels implements Reportable {
    public record Level(
            String id,
            String name,
            @Nullable String authorId,
            long publishedAt,
            long plays,
            boolean hidden,
            boolean listed) {}

    private static final int MAX_SEARCH_WORDS = 12;

    private final JdbcClient jdbc;

    AdminLevels(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public String kind() {
        return "level";
    }

    @Override
    public String tab() {
        return "levels";
    }

    @Override
    public String template() {
        return "slingshot-admin";
    }

    @Override
    public String nameOf(String id) {
        return jdbc.sql("SELECT name FROM published_level WHERE id = ?")
                .param(id)
                .query(String.class)
                .optional()
                .orElseThrow(() -> Problem.notFound("there is no such published level"));
    }

    /** The one with this id, or those with every typed word in their name, the newest first. */
    @Override
    public Page search(String typed, int offset, int limit) {
        List<String> words = List.of(typed.strip().split("[\\s\\p{Z}]+", MAX_SEARCH_WORDS));
        String condition = "id = ? OR TRUE" + " AND POSITION(LOWER(?) IN LOWER(name)) > 0".repeat(words.size());
        Object[] arguments =
                Stream.concat(Stream.of(typed.strip()), words.stream()).toArray();
        return new Page(
                jdbc.sql("SELECT COUNT(*) FROM published_level WHERE " + condition)
                        .params(arguments)
                        .query(Long.class)
                        .single(),
                where(
                        condition + " ORDER BY published_at DESC, id DESC LIMIT " + limit + " OFFSET " + offset,
                        arguments));
    }

    /** For a group commit's transaction. */
    void setHidden(String id, boolean hidden) {
        jdbc.sql("UPDATE published_level SET hidden = ? WHERE id = ?")
                .params(hidden, id)
                .update();
    }

    private List<Level> where(String condition, Object... arguments) {
        return jdbc.sql("SELECT id, name, author_id, published_at, plays, hidden, listed FROM published_level WHERE "
                        + condition)
                .params(arguments)
                .query((row, index) -> new Level(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getLong(4),
                        row.getLong(5),
                        row.getBoolean(6),
                        row.getBoolean(7)))
                .list();
    }
}
