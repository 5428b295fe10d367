package dev.parlor.platform.cleanup;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Columns of other owners' tables, each written as {@code table.column}. */
public final class Columns {
    private Columns() {}

    /** Those that their owners have declared with this rule. */
    public static <R> List<String> withRule(Stream<Map<String, R>> declared, R rule) {
        return declared.flatMap(columns -> columns.entrySet().stream())
                .filter(column -> column.getValue().equals(rule))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    /** The SQL condition that none of the columns holds the value. */
    public static String noneHolds(List<String> columns, String value) {
        return columns.stream()
                .map(column ->
                        "NOT EXISTS (SELECT 1 FROM " + tableOf(column) + " WHERE " + column + " = " + value + ")")
                .collect(Collectors.joining(" AND "));
    }

    public static String tableOf(String column) {
        return column.substring(0, column.indexOf('.'));
    }
}
