package dev.parlor.site;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.platform.http.Problem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpStatus;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Refuses the pages of the games that the host has turned off. */
@Configuration(proxyBeanMethods = false)
class TurnedOff implements WebMvcConfigurer {
    private final Catalog catalog;

    TurnedOff(Catalog catalog) {
        this.catalog = catalog;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        var refusal = new HandlerInterceptor() {
            @Override
            public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
                if (request.getMethod().equals("GET")) {
                    throw new Problem(HttpStatus.NOT_FOUND, "game-off", "the host has turned this game off");
                }
                return true;
            }
        };
        for (Game game : catalog.allGames()) {
            if (!catalog.isOn(game.name())) {
                registry.addInterceptor(refusal).addPathPatterns("/play/" + game.name() + "/**");
            }
        }
    }
}
