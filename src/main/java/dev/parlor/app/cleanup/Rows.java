package dev.parlor.app.cleanup;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Statements about a batch of ids, which take the place of {@code (:ids)}. */
@Component
record Rows(JdbcTemplate jdbc) {
    /** Small, so that a move which shares the commit hardly waits. */
    static final int BATCH = 50;

    /** That none of these columns, each given as {@code table.column}, holds the value. */
    static String unknownTo(List<String> columns, String value) {
        return columns.stream()
                .map(column -> "NOT EXISTS (SELECT 1 FROM " + column.substring(0, column.indexOf('.')) + " WHERE "
                        + column + " = " + value + ")")
                .collect(Collectors.joining(" AND "));
    }

    List<String> firstBatch(String sql, Object... arguments) {
        return jdbc.query(sql + " LIMIT " + BATCH, (row, index) -> row.getString(1), arguments);
    }

    /** The ids are the statement's last parameters. */
    List<String> select(String sql, List<String> ids, Object... before) {
        return ids.isEmpty()
                ? List.of()
                : jdbc.query(expanded(sql, ids), (row, index) -> row.getString(1), parameters(before, ids));
    }

    /** The ids are the statement's last parameters. */
    void update(String sql, List<String> ids, Object... before) {
        if (!ids.isEmpty()) {
            jdbc.update(expanded(sql, ids), parameters(before, ids));
        }
    }

    private static String expanded(String sql, List<String> ids) {
        return sql.replace(":ids", "?" + ", ?".repeat(ids.size() - 1));
    }

    private static Object[] parameters(Object[] before, List<String> ids) {
        return Stream.concat(Stream.of(before), ids.stream()).toArray();
    }
}
