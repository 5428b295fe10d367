package dev.parlor.fuzz;

import dev.parlor.platform.json.Json;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Seeded input that is mostly of the right shape, since input that is not gets no further than the parser. */
final class Noise {
    static final long SEED = Long.getLong("parlor.tests.seed", 1);

    private static final List<Object> NUMBERS = List.of(
            0,
            -1,
            1,
            2,
            9,
            16,
            17,
            100,
            255,
            65_536,
            46_341,
            Integer.MAX_VALUE,
            Integer.MIN_VALUE,
            Long.MAX_VALUE,
            Long.MIN_VALUE,
            BigInteger.TEN.pow(400),
            0.5,
            -0.0,
            1e308,
            -1e308,
            4.9e-324,
            1e-170,
            1e160);
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "0",
            "null",
            "\0",
            "a\0b",
            "\ud800",
            "\u202e",
            "小明",
            "🎲",
            "x".repeat(300),
            "9".repeat(40),
            "' OR ''='",
            "<b>",
            "../..",
            "%s{0}${x}",
            "3+2",
            "0+0",
            "2026-02-30",
            "0000-01-01",
            "+999999999-12-31",
            "１２",
            "\r\n",
            "_");
    private static final List<Object> OTHERS = List.of(
            true, false, List.of(), Map.of(), List.of(List.of()), Map.of("type", 1), Collections.nCopies(300, 1));
    private static final String PUNCTUATION = "{}[]\",:\\/-+.eE09 \n_;|#*'";

    final Random random;

    Noise(String subject) {
        random = new Random(SEED * 31 + subject.hashCode());
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    Object anything() {
        return oneIn(8) ? null : pick(pick(List.<List<?>>of(NUMBERS, NUMBERS, TEXTS, OTHERS)));
    }

    /** Usually a value of this type. */
    Object like(Type type) {
        if (oneIn(12)) {
            return anything();
        } else if (type instanceof ParameterizedType generic) {
            Type inner = generic.getActualTypeArguments()[0];
            return generic.getRawType() == Optional.class
                    ? (oneIn(2) ? null : like(inner))
                    : Stream.generate(() -> like(inner))
                            .limit(pick(List.of(0, 1, 2, 2, 2, 2, 4, 9)))
                            .toList();
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isRecord()) {
            var fields = new LinkedHashMap<String, Object>();
            Stream.of(plain.getRecordComponents())
                    .forEach(part -> fields.put(part.getName(), like(part.getGenericType())));
            return fields;
        } else if (plain.isEnum()) {
            return pick(List.of(plain.getEnumConstants()));
        } else if (plain == String.class) {
            return pick(TEXTS);
        } else if (plain == boolean.class || plain == Boolean.class) {
            return oneIn(2);
        } else if (oneIn(5)) {
            return pick(NUMBERS);
        }
        return plain == double.class || plain == Double.class
                ? (Object) (random.nextGaussian() * 150)
                : (Object) random.nextInt(oneIn(2) ? 10 : 81);
    }

    /** A copy with one value, at any depth, replaced, removed or repeated. */
    JsonNode mutated(JsonNode original) {
        JsonNode copy = original.deepCopy();
        JsonNode value = Json.MAPPER.valueToTree(oneIn(2) ? anything() : like(double.class));
        for (JsonNode parent = copy; !parent.isEmpty(); ) {
            int index = random.nextInt(parent.size());
            String name =
                    parent.isObject() ? List.copyOf(parent.propertyNames()).get(index) : "";
            JsonNode child = parent.isObject() ? parent.get(name) : parent.get(index);
            if (!child.isEmpty() && !oneIn(6)) {
                parent = child;
                continue;
            } else if (parent instanceof ObjectNode object) {
                var unused = oneIn(5) ? object.remove(name) : object.set(name, value);
            } else if (parent instanceof ArrayNode list) {
                var unused = oneIn(3) ? list.add(child) : list.set(index, value);
            }
            break;
        }
        return copy;
    }

    /** With a few characters inserted, dropped or repeated, or cut short. */
    String garbled(String original) {
        var text = new StringBuilder(original);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int from = random.nextInt(text.length() + 1);
            int to = Math.min(text.length(), from + random.nextInt(8));
            switch (random.nextInt(6)) {
                case 0 -> text.delete(from, to);
                case 1 -> text.insert(from, pick(TEXTS));
                case 2 -> text.insert(from, text.substring(from, to).repeat(random.nextInt(400)));
                case 3 -> text.setLength(oneIn(3) ? from : text.length());
                default -> text.insert(from, PUNCTUATION.charAt(random.nextInt(PUNCTUATION.length())));
            }
        }
        return text.toString();
    }
}
