package dev.parlor.features.openapi;

import static java.util.Objects.requireNonNull;
import static org.springframework.core.ResolvableType.forClass;

import dev.parlor.platform.http.Operation;
import dev.parlor.platform.json.Json;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.core.MethodParameter;
import org.springframework.core.ResolvableType;
import org.springframework.http.HttpStatus;
import org.springframework.util.ClassUtils;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.ValueConstants;
import org.springframework.web.method.HandlerMethod;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** An OpenAPI 3.1 document, to which routes are added. */
final class Document {
    /** RFC 9457, as every refusal has it. */
    record Problem(String title, int status, String code, String detail, Optional<List<Object>> arguments) {}

    /** As {@code {id}}, or with its choices as {@code {action:ban|unban}}. */
    private static final Pattern VARIABLE = Pattern.compile("\\{(\\w+)(?::([^}]+))?}");

    private static final String ABOUT = "Games are played over the WebSocket at /ws, which docs/api.md describes."
            + " Ignore fields and values that you do not know: later versions add them.";

    final ObjectNode json = Json.MAPPER.createObjectNode().put("openapi", "3.1.0");
    private final Schemas schemas = new Schemas();

    Document(String title) {
        json.putObject("info").put("title", title).put("version", "1").put("description", ABOUT);
        json.putObject("paths");
        ObjectNode schemes =
                json.putObject("components").set("schemas", schemas.named).putObject("securitySchemes");
        schemes.putObject("player").put("type", "http").put("scheme", "bearer");
        schemes.putObject("host").put("type", "apiKey").put("in", "cookie").put("name", "parlor_admin");
    }

    void add(RequestMethod method, String path, HandlerMethod handler) {
        Operation described = requireNonNull(handler.getMethodAnnotation(Operation.class));
        ObjectNode operation = json.withObjectProperty("paths")
                .withObjectProperty(VARIABLE.matcher(path).replaceAll("{$1}"))
                .putObject(method.name().toLowerCase(Locale.ROOT))
                .put("summary", described.value());
        operation
                .putArray("tags")
                .add(ClassUtils.getPackageName(handler.getBeanType()).replaceFirst(".*\\.", ""));
        addSecurity(path, operation.putArray("security"));
        addParameters(path, handler, described, operation.putArray("parameters"));
        if (described.body() != void.class) {
            addContent("application/json", forClass(described.body()), operation.putObject("requestBody"));
        }
        addResponses(path, handler, described, operation.putObject("responses"));
    }

    /** An empty entry means that a caller may have no credentials. */
    private static void addSecurity(String path, ArrayNode into) {
        boolean isForHost = path.startsWith("/api/admin/");
        into.addObject().putArray(isForHost ? "host" : "player");
        if (isForHost ? path.equals("/api/admin/sign-in") : !path.matches("/api/me(/.*)?")) {
            into.addObject();
        }
    }

    private void addParameters(String path, HandlerMethod handler, Operation described, ArrayNode into) {
        VARIABLE.matcher(path).results().forEach(variable -> {
            ObjectNode schema = parameter(variable.group(1), "path", forClass(String.class), into);
            if (variable.group(2) != null) {
                schema.set("enum", Json.MAPPER.valueToTree(variable.group(2).split("\\|", -1)));
            }
        });
        for (MethodParameter taken : handler.getMethodParameters()) {
            RequestParam query = taken.getParameterAnnotation(RequestParam.class);
            if (query != null) {
                String name = query.name().isEmpty() ? taken.getParameter().getName() : query.name();
                ObjectNode schema = parameter(name, "query", ResolvableType.forMethodParameter(taken), into);
                String usual = query.defaultValue();
                if (taken.getParameterType() == int.class) {
                    schema.put("default", Integer.parseInt(usual));
                } else if (!usual.isEmpty() && !usual.equals(ValueConstants.DEFAULT_NONE)) {
                    schema.put("default", usual);
                }
            }
        }
        List.of(described.query()).forEach(name -> parameter(name, "query", forClass(String.class), into));
    }

    /** Returns its schema. */
    private ObjectNode parameter(String name, String place, ResolvableType type, ArrayNode into) {
        ObjectNode schema = schemas.of(type);
        into.addObject()
                .put("name", name)
                .put("in", place)
                .put("required", place.equals("path"))
                .set("schema", schema);
        return schema;
    }

    private void addResponses(String path, HandlerMethod handler, Operation described, ObjectNode into) {
        ResponseStatus stated = handler.getMethodAnnotation(ResponseStatus.class);
        HttpStatus status = stated == null ? HttpStatus.OK : stated.value();
        ObjectNode success =
                into.putObject(String.valueOf(status.value())).put("description", status.getReasonPhrase());
        if (path.endsWith(".csv")) {
            addContent("text/csv", forClass(String.class), success);
        } else if (described.answer() != void.class) {
            addContent("application/json", forClass(described.answer()), success);
        } else if (!handler.isVoid()) {
            addContent("application/json", ResolvableType.forMethodReturnType(handler.getMethod()), success);
        }
        addContent(
                "application/problem+json",
                forClass(Problem.class),
                into.putObject("default").put("description", "A refusal, whose detail names the cause"));
    }

    private void addContent(String mediaType, ResolvableType type, ObjectNode into) {
        into.putObject("content").putObject(mediaType).set("schema", schemas.of(type));
    }
}
