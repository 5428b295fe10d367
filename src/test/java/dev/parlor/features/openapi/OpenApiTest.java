package dev.parlor.features.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.parlor.platform.http.Operation;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Programs;
import dev.parlor.support.Site;
import dev.parlor.support.TestSite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class OpenApiTest {
    private final TestSite site = TestSite.shared();
    private final JsonNode document = site.get("/api/openapi.json").json();
    private final Map<RequestMappingInfo, HandlerMethod> routes = site.bean(
                    "requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
            .getHandlerMethods();

    @Test
    void itHasEveryRouteAndNoOther() {
        var served = new ArrayList<String>();
        routes.keySet()
                .forEach(route -> route.getPatternValues().stream()
                        .filter(path -> path.startsWith("/api/"))
                        .forEach(path -> route.getMethodsCondition()
                                .getMethods()
                                .forEach(method -> served.add(method.name().toLowerCase(Locale.ROOT) + " "
                                        + path.replaceAll(":[^}]+", "")))));
        var described = new ArrayList<String>();
        document.get("paths")
                .forEachEntry((path, methods) ->
                        methods.propertyNames().forEach(method -> described.add(method + " " + path)));

        assertThat(described).contains("get /api/rooms/{id}").containsExactlyInAnyOrderElementsOf(served);
        assertThat(document.findValuesAsString("$ref"))
                .allMatch(ref -> document.at(ref.substring(1)).isObject());
    }

    @Test
    void aRouteThatReadsABodyDeclaresThatOne() {
        var checked = new ArrayList<String>();
        for (HandlerMethod handler : routes.values()) {
            Operation operation = handler.getMethodAnnotation(Operation.class);
            if (operation != null) {
                String source = Programs.read(
                        Path.of("src/main/java", handler.getBeanType().getName().replace('.', '/') + ".java"));
                String method = source.split(
                                "Mapping\\(.*\\)\n(.*\n)??.* "
                                        + handler.getMethod().getName() + "\\(",
                                2)[1]
                        .split("\n    }\n", 2)[0];
                Pattern.compile("Bodies.read\\(request, (?:\\w+\\.)*(\\w+)\\.class")
                        .matcher(method)
                        .results()
                        .forEach(read -> {
                            assertThat(operation.body().getSimpleName())
                                    .as(handler.toString())
                                    .isEqualTo(read.group(1));
                            checked.add(read.group(1));
                        });
            }
        }
        assertThat(checked).hasSizeGreaterThan(15);
    }

    @Test
    void everyReadAnswersAsItIsDescribed() {
        Guest player = site.guest();
        Guest friend = site.guest();
        player.befriend(friend);
        player.slowGameWith(friend, "1d");
        String party = player.post("/api/parties").text("id");
        player.post("/api/parties/" + party + "/members");
        player.post("/api/parties/" + party + "/rounds", "format", "arena", "game", "tictactoe", "seconds", 10);
        var softly = new SoftAssertions();
        var answered = new ArrayList<String>();
        try (var match = Match.between(player, friend)) {
            match.play(Match.xWins());
            document.get("paths").forEachEntry((path, methods) -> {
                String address = path.replace("rooms/{id}", "rooms/" + match.room())
                        .replace("{id}", friend.id())
                        .replace("{party}", party)
                        .replace("{number}", "1")
                        .replaceAll("\\{(name|game)}", "tictactoe")
                        .replaceFirst("^/api/players$", "$0?q=" + friend.id());
                if (methods.has("get") && !path.endsWith(".csv")) {
                    Site.Answer answer = player.get(address);
                    if (answer.status() != 202) {
                        softly.assertThat(faults(answer, methods.at("/get/responses")))
                                .as(path)
                                .isEmpty();
                    }
                    if (answer.status() == 200) {
                        answered.add(path);
                    }
                }
            });
        }
        softly.assertAll();
        assertThat(answered).hasSizeGreaterThan(35);
    }

    /** A field that the document lacks counts as one. */
    private List<?> faults(Site.Answer answer, JsonNode responses) {
        JsonNode response = responses.get(answer.status() < 300 ? String.valueOf(answer.status()) : "default");
        var schema = (ObjectNode) response.get("content")
                .get(answer.header("Content-Type").split(";", -1)[0])
                .get("schema")
                .deepCopy();
        JsonNode components = document.get("components").deepCopy();
        components.get("schemas").forEach(named -> ((ObjectNode) named).put("additionalProperties", false));
        schema.putObject("$defs").setAll((ObjectNode) components.get("schemas"));
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema.toString().replace("#/components/schemas/", "#/$defs/"))
                .validate(answer.json());
    }
}
