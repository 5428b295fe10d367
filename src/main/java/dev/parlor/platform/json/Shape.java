package dev.parlor.platform.json;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * Reads what someone else wrote into a record, with errors that name the field. Every component that is not an
 * {@code Optional} must be there, and nothing is coerced: {@code "4"} and {@code 4.5} are no cell numbers.
 */
public final class Shape {
    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    private final boolean knownFieldsOnly;

    private Shape(boolean knownFieldsOnly) {
        this.knownFieldsOnly = knownFieldsOnly;
    }

    /** Passes over unknown fields. The path names the node in errors, and is empty for a whole document. */
    public static <T> T read(JsonNode node, Class<T> type, String path) {
        new Shape(false).check(node, type, path);
        return Json.MAPPER.treeToValue(node, type);
    }

    /** Refuses unknown fields, since in a file that the project ships they are typing errors. */
    public static <T> T readExactly(JsonNode node, Class<T> type) {
        new Shape(true).check(node, type, "");
        return Json.MAPPER.treeToValue(node, type);
    }

    public static List<String> fieldsOf(Class<?> record) {
        return Arrays.stream(COMPONENTS.get(record))
                .map(RecordComponent::getName)
                .toList();
    }

    private void check(JsonNode node, Type type, String path) {
        boolean absent = node.isMissingNode() || node.isNull();
        if (type instanceof ParameterizedType generic && generic.getRawType() == Optional.class) {
            if (!absent) {
                check(node, generic.getActualTypeArguments()[0], path);
            }
        } else if (absent) {
            throw new BadJsonException(path + " is missing");
        } else if (type instanceof ParameterizedType generic) {
            checkContainer(node, generic, path);
        } else if (type instanceof Class<?> plain && plain.isRecord()) {
            checkRecord(node, plain, path);
        } else {
            checkValue(node, (Class<?>) type, path);
        }
    }

    private void checkContainer(JsonNode node, ParameterizedType type, String path) {
        Type[] arguments = type.getActualTypeArguments();
        if (type.getRawType() == List.class) {
            expect(node.isArray(), path, "a list");
            for (int index = 0; index < node.size(); index++) {
                check(node.path(index), arguments[0], path + "[" + index + "]");
            }
        } else if (type.getRawType() == Map.class && arguments[0] == String.class) {
            expect(node.isObject(), path, "an object");
            node.properties().forEach(field -> check(field.getValue(), arguments[1], within(path, field.getKey())));
        } else {
            throw new IllegalArgumentException("no JSON shape for " + type);
        }
    }

    private void checkRecord(JsonNode node, Class<?> type, String path) {
        expect(node.isObject(), path, "an object");
        RecordComponent[] components = COMPONENTS.get(type);
        if (knownFieldsOnly) {
            var known = fieldsOf(type);
            for (String field : node.propertyNames()) {
                expect(known.contains(field), within(path, field), "one of the fields " + known);
            }
        }
        for (RecordComponent component : components) {
            check(node.path(component.getName()), component.getGenericType(), within(path, component.getName()));
        }
    }

    private static void checkValue(JsonNode node, Class<?> type, String path) {
        if (type == int.class || type == Integer.class) {
            expect(node.isIntegralNumber() && node.canConvertToInt(), path, "a whole number of at most 32 bits");
        } else if (type == long.class || type == Long.class) {
            expect(node.isIntegralNumber() && node.canConvertToLong(), path, "a whole number of at most 64 bits");
        } else if (type == double.class || type == Double.class) {
            expect(node.isNumber() && Double.isFinite(node.numberValue().doubleValue()), path, "a number");
        } else if (type == boolean.class || type == Boolean.class) {
            expect(node.isBoolean(), path, "true or false");
        } else if (type == String.class) {
            expect(node.isString(), path, "a string");
        } else if (type.isEnum()) {
            var choices = Json.MAPPER.<JsonNode>valueToTree(type.getEnumConstants());
            expect(choices.valueStream().anyMatch(node::equals), path, "one of " + choices);
        } else if (type != JsonNode.class) {
            throw new IllegalArgumentException("no JSON shape for " + type);
        }
    }

    private static String within(String path, String field) {
        return path.isEmpty() ? field : path + "." + field;
    }

    private static void expect(boolean holds, String path, String expected) {
        if (!holds) {
            throw new BadJsonException(path + " must be " + expected);
        }
    }
}
