package dev.parlor.platform.storage;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementSetter;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Component;

/** Statements for many rows at once, in SQL whose text does not depend on their number, so that it is parsed only once. */
@Component
public record Bulk(JdbcTemplate jdbc) {
    /** A parameter that takes the result of {@link #column}. */
    public static final String LIST = "CAST(? AS VARCHAR ARRAY)";

    /** Runs the statement for each item, as one JDBC batch. */
    public <T> void update(String sql, Stream<T> items, Function<T, @Nullable Object[]> toRow) {
        List<T> rows = items.toList();
        if (!rows.isEmpty()) {
            jdbc.execute(sql, (PreparedStatement statement) -> {
                for (T item : rows) {
                    set(statement, toRow.apply(item));
                    statement.addBatch();
                }
                return statement.executeBatch();
            });
        }
    }

    public <T> List<T> query(String sql, RowMapper<T> reader, @Nullable Object... parameters) {
        PreparedStatementSetter setter = statement -> set(statement, parameters);
        return jdbc.query(sql, setter, reader);
    }

    public static @Nullable Object[] row(@Nullable Object... values) {
        return values;
    }

    /** One field of each key. Several go through {@code UNNEST}, the one way in which H2 seeks many keys of several columns. */
    public static <T> Object column(Collection<T> keys, Function<T, String> field) {
        return keys.stream().map(field).toArray(String[]::new);
    }

    private static void set(PreparedStatement statement, @Nullable Object[] values) throws SQLException {
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
    }
}
