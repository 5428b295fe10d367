package dev.parlor.site;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.settings.Settings;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpStatus;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Shuts the doors to what the host's settings have turned off. */
@Configuration(proxyBeanMethods = false)
class TurnedOff implements WebMvcConfigurer {
    private final Catalog catalog;
    private final Settings settings;

    TurnedOff(Catalog catalog, Settings settings) {
        this.catalog = catalog;
        this.settings = settings;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        for (Game game : catalog.allGames()) {
            if (!catalog.isOn(game.name())) {
                refuse(
                        registry,
                        "GET",
                        "/play/" + game.name() + "/**",
                        new Problem(HttpStatus.NOT_FOUND, "game-off", "the host has turned this game off"));
            }
        }
        if (!settings.publishing()) {
            refuse(
                    registry,
                    "POST",
                    "/api/slingshot/levels",
                    new Problem(HttpStatus.FORBIDDEN, "publishing-off", "the host has turned publishing off"));
        }
    }

    private static void refuse(InterceptorRegistry registry, String method, String paths, Problem problem) {
        var refusal = new HandlerInterceptor() {
            @Override
            public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
                if (request.getMethod().equals(method)) {
                    throw problem;
                }
                return true;
            }
        };
        registry.addInterceptor(refusal).addPathPatterns(paths);
    }
}
