package dev.parlor.features.slingshotworkshop;

import com.ibm.icu.text.CharsetDetector;
import dev.parlor.games.slingshot.level.LevelFault.Kind;
import dev.parlor.platform.json.Json;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Turns the bytes of a level file, as editors and people save it, into a JSON tree. */
final class LevelText {
    static final int MAX_BYTES = 256 * 1024;

    private static final JsonMapper LENIENT = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(Json.MAX_DEPTH)
                            .build())
                    .enable(
                            JsonReadFeature.ALLOW_JAVA_COMMENTS,
                            JsonReadFeature.ALLOW_YAML_COMMENTS,
                            JsonReadFeature.ALLOW_TRAILING_COMMA,
                            JsonReadFeature.ALLOW_SINGLE_QUOTES,
                            JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES,
                            JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
                            JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                            JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
                    .enable(tools.jackson.core.StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .build();

    private static final Pattern CODE_FENCE = Pattern.compile("(?m)^```\\w*+[ \\t]*+$");
    private static final Pattern START_OF_JSON = Pattern.compile("[\\t-\\xA0\\uFEFF][^\\x00]");
    private static final Pattern NEVER_IN_TEXT = Pattern.compile("[\\x00-\\x08]");

    /** The confidence that ICU gives an encoding which nothing rules out. */
    private static final int NO_EVIDENCE = 10;

    private LevelText() {}

    /** Web pages and chat programs add code fences, and put no-break spaces in the place of indentation. */
    static JsonNode parse(String text) {
        try {
            return LENIENT.readTree(CODE_FENCE
                    .matcher(text.replace("\uFEFF", "").replace('\u00A0', ' '))
                    .replaceAll(""));
        } catch (StreamConstraintsException e) {
            throw Kind.TOO_DEEP.saying(
                    "the file nests deeper than " + Json.MAX_DEPTH + " levels, or has an overlong number",
                    Json.MAX_DEPTH);
        } catch (JacksonException e) {
            var at = Objects.requireNonNullElse(e.getLocation(), TokenStreamLocation.NA);
            String cause = String.valueOf(e.getOriginalMessage())
                    .split(" \\(start marker| \\(for | \\(bound as|: was expecting \\(|: enable `", 2)[0];
            throw Kind.SYNTAX.saying(
                    "not valid JSON at line " + at.getLineNr() + ", column " + at.getColumnNr() + ": " + cause,
                    at.getLineNr(),
                    at.getColumnNr());
        }
    }

    static String decode(byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw Kind.TOO_LARGE.saying("the file is too large: the limit is " + MAX_BYTES + " bytes", MAX_BYTES);
        }
        // A level has too few words to tell one legacy encoding from another. Only its name can suffer, and the author
        // sees it.
        String text = Stream.of(new CharsetDetector().setText(bytes).detectAll())
                .filter(match -> match.getName().startsWith("UTF-") && match.getConfidence() > NO_EVIDENCE)
                .map(match -> new String(bytes, Charset.forName(match.getName())))
                .filter(candidate -> START_OF_JSON.matcher(candidate).lookingAt())
                .findFirst()
                .orElseGet(() -> new String(bytes, Charset.forName("windows-1252")));
        if (NEVER_IN_TEXT.matcher(text).find()) {
            throw Kind.BINARY.saying("the file is not text, but perhaps a picture or a document; a level is JSON text");
        }
        return text;
    }
}
