package dev.parlor.features.openapi;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.engine.events.Reason;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.json.Shape;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.util.ClassUtils;
import org.springframework.util.StringUtils;
import tools.jackson.databind.node.ObjectNode;

/** The JSON schemas of types as {@link Json} writes them. What differs by game, such as a view, may be anything. */
final class Schemas {
    private static final Map<Class<?>, String> PLAIN_TYPES = Map.of(
            String.class, "string",
            Reason.class, "string",
            Boolean.class, "boolean",
            Integer.class, "integer",
            Long.class, "integer",
            Double.class, "number");

    /** Those of records, by their names. */
    final ObjectNode named = Json.MAPPER.createObjectNode();

    ObjectNode of(ResolvableType type) {
        Class<?> raw = ClassUtils.resolvePrimitiveIfNecessary(type.toClass());
        ObjectNode schema = Json.MAPPER.createObjectNode();
        if (raw == Optional.class || raw == CompletableFuture.class) {
            return of(type.getGeneric(0));
        } else if (PLAIN_TYPES.containsKey(raw)) {
            return schema.put("type", PLAIN_TYPES.get(raw));
        } else if (raw.isEnum()) {
            return schema.put("type", "string").set("enum", Json.MAPPER.valueToTree(raw.getEnumConstants()));
        } else if (Collection.class.isAssignableFrom(raw)) {
            ResolvableType item = type.asCollection().getGeneric(0);
            return schema.put("type", "array")
                    .set("items", item.toClass() == Optional.class ? orNull(of(item)) : of(item));
        } else if (Map.class.isAssignableFrom(raw)) {
            return schema.put("type", "object")
                    .set("additionalProperties", of(type.asMap().getGeneric(1)));
        } else if (raw.isRecord()) {
            String name = ClassUtils.getShortName(raw).replace("Controller.", ".");
            if (!named.has(name)) {
                addFields(raw, named.putObject(name).put("type", "object"));
            }
            return schema.put("$ref", "#/components/schemas/" + name);
        }
        return schema;
    }

    private void addFields(Class<?> record, ObjectNode into) {
        addQuestions(record, into);
        for (RecordComponent component : record.getRecordComponents()) {
            Method accessor = component.getAccessor();
            if (accessor.isAnnotationPresent(JsonUnwrapped.class)) {
                addFields(component.getType(), into);
            } else if (!accessor.isAnnotationPresent(JsonIgnore.class)) {
                into.withObjectProperty("properties").set(component.getName(), ofField(component));
                if (component.getType() != Optional.class && !accessor.isAnnotationPresent(JsonInclude.class)) {
                    into.withArrayProperty("required").add(component.getName());
                }
            }
        }
    }

    /** Jackson also writes what a record's public {@code isSomething()} gives. */
    private static void addQuestions(Class<?> record, ObjectNode into) {
        for (Method method : record.getMethods()) {
            if (method.getName().matches("is[A-Z].*")
                    && method.getParameterCount() == 0
                    && !method.isAnnotationPresent(JsonIgnore.class)
                    && !Shape.fieldsOf(record).contains(method.getName())) {
                into.withObjectProperty("properties")
                        .putObject(StringUtils.uncapitalize(method.getName().substring(2)))
                        .put("type", "boolean");
            }
        }
    }

    private ObjectNode ofField(RecordComponent component) {
        if (component.getAccessor().isAnnotationPresent(JsonRawValue.class)) {
            return Json.MAPPER.createObjectNode().put("type", "object");
        }
        ObjectNode schema = of(ResolvableType.forType(component.getGenericType()));
        if (schema.get("items") instanceof ObjectNode items
                && component.getAnnotatedType() instanceof AnnotatedParameterizedType list
                && list.getAnnotatedActualTypeArguments()[0].isAnnotationPresent(Nullable.class)) {
            schema.set("items", orNull(items));
        }
        return component.getAnnotatedType().isAnnotationPresent(Nullable.class) ? orNull(schema) : schema;
    }

    private static ObjectNode orNull(ObjectNode schema) {
        ObjectNode either = Json.MAPPER.createObjectNode();
        either.putArray("anyOf").add(schema).addObject().put("type", "null");
        return either;
    }
}
