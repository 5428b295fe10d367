package dev.parlor.platform.json;

import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Seated;
import dev.parlor.engine.events.TypeNames;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The records under some sealed interfaces, found by the {@code type} field of their JSON. */
public final class Vocabulary<T> {
    private final Map<String, Class<? extends T>> records = new TreeMap<>();

    private final Set<Class<?>> namingSeats = new HashSet<>();
    private final Class<T> base;

    public Vocabulary(Class<T> base, List<Class<? extends T>> roots) {
        this.base = base;
        roots.forEach(this::add);
    }

    private void add(Class<?> type) {
        if (type.isSealed()) {
            for (Class<?> permitted : type.getPermittedSubclasses()) {
                add(permitted);
            }
        } else if (records.put(TypeNames.of(type), type.asSubclass(base)) != null) {
            throw new IllegalArgumentException("two records are named " + TypeNames.of(type));
        } else if (Stream.of(type.getRecordComponents())
                .anyMatch(part -> part.getName().equals("seat"))) {
            namingSeats.add(type);
        }
    }

    /** Reads and checks what a client sent. */
    public T read(JsonNode node, String path) {
        return Shape.read(node, typeOf(node, path), path);
    }

    /** Reads a list that this program wrote. */
    public List<T> readStored(String json) {
        return Json.MAPPER.readTree(json).valueStream().map(this::readStored).toList();
    }

    /** An event that was stored with a seat, and has none of its own, happened on that seat's board. */
    private T readStored(JsonNode node) {
        Class<? extends T> type = typeOf(node, "");
        T read = Json.MAPPER.treeToValue(node, type);
        return read instanceof Event event && node.has("seat") && !namingSeats.contains(type)
                ? base.cast(new Seated(node.path("seat").asInt(), event))
                : read;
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
