package dev.parlor.features.openapi;

import dev.parlor.platform.http.Operation;
import dev.parlor.platform.settings.Settings;
import java.util.Comparator;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import tools.jackson.databind.JsonNode;

@RestController
class OpenApiController {
    /** Made when it is first asked for, which on most sites is never. */
    private final Supplier<JsonNode> document;

    OpenApiController(
            @Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping routes, Settings settings) {
        document = SingletonSupplier.of(() -> describe(routes, settings.siteName()));
    }

    @Operation("This document")
    @GetMapping("/api/openapi.json")
    JsonNode document() {
        return document.get();
    }

    private static JsonNode describe(RequestMappingHandlerMapping routes, String title) {
        var document = new Document(title);
        routes.getHandlerMethods().entrySet().stream()
                .filter(route -> route.getValue().hasMethodAnnotation(Operation.class))
                .sorted(Comparator.comparing(
                        route -> route.getKey().getPatternValues().toString()))
                .forEach(route -> {
                    for (RequestMethod method :
                            route.getKey().getMethodsCondition().getMethods()) {
                        route.getKey().getPatternValues().forEach(path -> document.add(method, path, route.getValue()));
                    }
                });
        return document.json;
    }
}
