package dev.parlor.json;

import dev.parlor.engine.TypeNames;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** The records under some sealed interfaces, found by the {@code type} field of their JSON. */
public final class Vocabulary<T> {
    private final Map<String, Class<? extends T>> records = new TreeMap<>();

    public Vocabulary(Class<T> base, List<Class<? extends T>> roots) {
        roots.forEach(root -> add(base, root));
    }

    private void add(Class<T> base, Class<?> type) {
        if (type.isSealed()) {
            for (Class<?> permitted : type.getPermittedSubclasses()) {
                add(base, permitted);
            }
        } else if (records.put(TypeNames.of(type), type.asSubclass(base)) != null) {
            throw new IllegalArgumentException("two records are named " + TypeNames.of(type));
        }
    }

    /** Reads and checks what a client sent. */
    public T read(JsonNode node, String path) {
        return Shape.read(node, typeOf(node, path), path);
    }

    /** Reads a list that this program wrote. */
    public List<T> readStored(String json) {
        return Json.MAPPER
                .readTree(json)
                .valueStream()
                .<T>map(node -> Json.MAPPER.treeToValue(node, typeOf(node, "")))
                .toList();
    }

    private Class<? extends T> typeOf(JsonNode node, String path) {
        JsonNode name = node.path("type");
        Class<? extends T> type = name.isString() ? records.get(name.stringValue()) : null;
        if (type == null) {
            throw new BadJsonException((path.isEmpty() ? "" : path + ".") + "type must be one of " + records.keySet());
        }
        return type;
    }
}
