package dev.parlor.platform.http;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.handler.MappedInterceptor;

/** Refuses a malformed query on every route, whether or not the route reads it. */
@Configuration(proxyBeanMethods = false)
class QueryCheck {
    @Bean
    MappedInterceptor parseEveryQuery() {
        return new MappedInterceptor(null, new HandlerInterceptor() {
            @Override
            public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
                request.getParameterNames();
                return true;
            }
        });
    }

    /** A body is JSON even where it is labelled a form, and parsing the parameters must leave it unread. */
    @Bean
    TomcatConnectorCustomizer noFormBodies() {
        return connector -> connector.setParseBodyMethods("");
    }
}
