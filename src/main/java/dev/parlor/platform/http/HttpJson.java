package dev.parlor.platform.http;

import dev.parlor.platform.json.Json;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.databind.json.JsonMapper;

/** Makes HTTP answers use the same JSON mapping as the socket. */
@Configuration(proxyBeanMethods = false)
class HttpJson {
    @Bean
    JsonMapper jsonMapper() {
        return Json.MAPPER;
    }
}
