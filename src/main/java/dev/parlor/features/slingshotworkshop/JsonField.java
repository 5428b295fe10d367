package dev.parlor.features.slingshotworkshop;

import dev.parlor.games.slingshot.level.LevelFault;
import dev.parlor.games.slingshot.level.LevelFault.Kind;
import dev.parlor.platform.json.Json;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A value in someone's level, with the path that names it in an error. Keys match whatever their case.
 *
 * @param wasRead for each key met so far in the whole file, as in {@code pigs[].hp}, whether it has been asked for
 */
record JsonField(JsonNode node, String path, Map<String, Boolean> wasRead) {
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?([0-9]{1,20}(\\.[0-9]{0,20})?|\\.[0-9]{1,20})([eE][+-]?[0-9]{1,3})?");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s_.-]+");
    private static final Pattern INDEX = Pattern.compile("\\[[0-9]+]");
    private static final int MAX_QUOTED = 40;

    static JsonField ofFile(JsonNode file) {
        return new JsonField(file, "", new LinkedHashMap<>());
    }

    /** {@code scoreTarget}, {@code SCORE_TARGET} and {@code Score target} are one word. */
    static String plain(String word) {
        return SEPARATORS
                .matcher(Normalizer.normalize(word, Normalizer.Form.NFKC))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /** The key's value, or else that of another name for it. */
    JsonField get(String key, String... synonyms) {
        if (!node.isObject()) {
            throw mustBe(Kind.NOT_OBJECT, "an object");
        }
        List<String> names = Stream.concat(Stream.of(key), Stream.of(synonyms))
                .map(JsonField::plain)
                .toList();
        String within = path.isEmpty() ? "" : INDEX.matcher(path).replaceAll("[]") + ".";
        var values = new ArrayList<JsonNode>();
        node.forEachEntry((name, value) -> {
            boolean isAskedFor = names.contains(plain(name));
            wasRead.merge(within + name, isAskedFor, Boolean::logicalOr);
            if (isAskedFor && !values.contains(value)) {
                values.add(value);
            }
        });
        String inner = path.isEmpty() ? key : path + "." + key;
        if (values.size() > 1) {
            throw Kind.GIVEN_TWICE.saying(inner + " is given twice, with different values", inner);
        }
        return new JsonField(values.isEmpty() ? Json.MAPPER.missingNode() : values.get(0), inner, wasRead);
    }

    /** The keys of the file that nothing has asked for, in its order. */
    List<String> passedOver() {
        return wasRead.entrySet().stream()
                .filter(key -> !key.getValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    boolean isAbsent() {
        return node.isMissingNode()
                || node.isNull()
                || (node.isString() && node.stringValue().isBlank());
    }

    /** An absent list is empty. */
    List<JsonField> items(int most) {
        if (isAbsent()) {
            return List.of();
        } else if (!node.isArray()) {
            throw mustBe(Kind.NOT_LIST, "a list");
        } else if (node.size() > most) {
            throw Kind.TOO_MANY.saying(
                    path + " has " + node.size() + " entries, but the limit is " + most, path, node.size(), most);
        }
        return IntStream.range(0, node.size())
                .mapToObj(index -> new JsonField(node.get(index), path + "[" + index + "]", wasRead))
                .toList();
    }

    /** To hundredths, which is finer than can be seen and keeps a clean level short. */
    double number() {
        String text = node.isNumber()
                ? Double.toString(node.numberValue().doubleValue())
                : node.isString() ? node.stringValue().strip() : "";
        if (!NUMBER.matcher(text).matches()) {
            throw mustBe(Kind.NOT_NUMBER, "a number such as 1200 or 12.5");
        }
        return Math.round(Double.parseDouble(text) * 100) / 100.0;
    }

    double numberOr(double usual) {
        return isAbsent() ? usual : number();
    }

    int whole() {
        double number = number();
        if (number != (int) number) {
            throw mustBe(Kind.NOT_WHOLE, "a whole number of at most nine digits");
        }
        return (int) number;
    }

    int wholeOr(int usual) {
        return isAbsent() ? usual : whole();
    }

    /** 30 or "30%". A share such as 0.3 is refused, since it may mean either. */
    int percentOr(int usual) {
        if (isAbsent()) {
            return usual;
        }
        String text = node.asString("").replaceFirst("%\\s*$", "").strip();
        if (!NUMBER.matcher(text).matches() || Double.parseDouble(text) % 1 != 0) {
            throw mustBe(Kind.NOT_PERCENT, "a whole per cent such as 30");
        }
        return (int) Double.parseDouble(text);
    }

    boolean flag() {
        return switch (plain(textOr("false"))) {
            case "true", "yes", "1" -> true;
            case "false", "no", "0" -> false;
            default -> throw mustBe(Kind.NOT_FLAG, "true or false");
        };
    }

    String textOr(String usual) {
        if (node.isContainer()) {
            throw mustBe(Kind.NOT_TEXT, "text");
        }
        return isAbsent() ? usual : node.asString();
    }

    <E extends Enum<E>> E choice(E[] choices) {
        return match(textOr(""), choices).orElseThrow(() -> mustBeOneOf(choices));
    }

    static <E extends Enum<E>> Optional<E> match(String word, E[] choices) {
        return Stream.of(choices)
                .filter(choice -> plain(choice.name()).equals(plain(word)))
                .findFirst();
    }

    LevelFault mustBeOneOf(Enum<?>[] choices) {
        String listed = Json.write(choices);
        return Kind.NOT_A_CHOICE.saying(complaint("one of " + listed), path, listed);
    }

    private LevelFault mustBe(Kind kind, String expected) {
        return kind.saying(complaint(expected), path.isEmpty() ? "JSON" : path);
    }

    private String complaint(String expected) {
        String subject = path.isEmpty() ? "a level" : path;
        if (isAbsent()) {
            return subject + " is missing; it must be " + expected;
        }
        String shown = node.toString();
        return subject + " must be " + expected + (shown.length() <= MAX_QUOTED ? ", but is " + shown : "");
    }
}
