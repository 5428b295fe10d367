package dev.parlor.pages;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.zip.CRC32;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.http.CacheControl;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Serves the frontend under a folder named for its checksum. Modules import each other by relative address, so a browser
 * may keep them for ever, and never mixes two releases.
 */
@Configuration(proxyBeanMethods = false)
class Assets implements WebMvcConfigurer {
    private final String base;

    Assets() throws IOException {
        Resource[] files = new PathMatchingResourcePatternResolver().getResources("classpath:frontend/**/*.*");
        Arrays.sort(files, Comparator.comparing(Resource::getDescription));
        var checksum = new CRC32();
        for (Resource file : files) {
            checksum.update(file.getContentAsByteArray());
        }
        base = "/assets/" + Long.toString(checksum.getValue(), Character.MAX_RADIX);
    }

    String base() {
        return base;
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler(base + "/**")
                .addResourceLocations("classpath:/frontend/")
                .setCacheControl(CacheControl.maxAge(Duration.ofDays(365)).immutable());
    }
}
