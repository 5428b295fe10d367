package dev.parlor.platform.json;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.engine.events.Seated;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.node.ObjectNode;

/** The one JSON mapping of the site. */
public final class Json {
    public static final int MAX_DEPTH = 16;

    public static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .build())
            .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .withConfigOverride(
                    Optional.class,
                    optional -> optional.setIncludeAsProperty(
                            JsonInclude.Value.construct(JsonInclude.Include.NON_ABSENT, JsonInclude.Include.ALWAYS)))
            .addMixIn(Event.class, TypeFirst.class)
            .addMixIn(Command.class, TypeFirst.class)
            .addMixIn(Reason.class, ReasonFormat.class)
            .addMixIn(Finished.class, FinishedFormat.class)
            .addModule(new SimpleModule().addSerializer(Seated.class, new SeatedFormat()))
            .build();

    private Json() {}

    public static String write(Object value) {
        return MAPPER.writeValueAsString(value);
    }

    /** Parses text that someone else wrote, and that must be one object. */
    public static JsonNode parseObject(String text) {
        JsonNode node;
        try {
            node = MAPPER.readTree(text.startsWith("\uFEFF") ? text.substring(1) : text);
        } catch (StreamConstraintsException e) {
            throw new BadJsonException("JSON nests deeper than " + MAX_DEPTH + " levels, or has an overlong number");
        } catch (JacksonException e) {
            var at = e.getLocation();
            throw new BadJsonException("not valid JSON"
                    + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr()));
        }
        if (!node.isObject()) {
            throw new BadJsonException("expected one JSON object");
        }
        return node;
    }

    @JsonPropertyOrder("type")
    private interface TypeFirst {
        @JsonProperty(access = JsonProperty.Access.READ_ONLY)
        @SuppressWarnings("UnusedMethod") // Jackson copies its annotation to Event and Command.
        String type();
    }

    @SuppressWarnings({"UnusedMethod", "UnusedVariable"}) // Jackson copies its annotations to Reason.
    private abstract static class ReasonFormat {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        ReasonFormat(String name) {}

        @JsonValue
        abstract String name();
    }

    private interface FinishedFormat {
        @JsonUnwrapped
        @SuppressWarnings("UnusedMethod") // Jackson copies its annotation to Finished.
        Outcome outcome();
    }

    private static final class SeatedFormat extends ValueSerializer<Seated> {
        @Override
        public void serialize(Seated seated, JsonGenerator out, SerializationContext context) {
            context.writeTree(
                    out, context.<ObjectNode>valueToTree(seated.event()).put("seat", seated.seat()));
        }
    }
}
