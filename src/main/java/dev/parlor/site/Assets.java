package dev.parlor.site;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.zip.CRC32;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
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
    /** For whoever works on the frontend: serves it from this folder, uncached, in place of the copy in the jar. */
    static final String FOLDER_SETTING = "parlor.frontend-dir";

    static final CacheControl FOR_A_YEAR =
            CacheControl.maxAge(Duration.ofDays(365)).immutable();

    private final String base;
    private final Optional<Path> folder;

    Assets(Environment settings) throws IOException {
        folder = Optional.ofNullable(settings.getProperty(FOLDER_SETTING)).map(Path::of);
        Resource[] files = new PathMatchingResourcePatternResolver().getResources("classpath:frontend/**/*.*");
        Arrays.sort(files, Comparator.comparing(Resource::getDescription));
        var checksum = new CRC32();
        for (Resource file : files) {
            checksum.update(file.getContentAsByteArray());
        }
        base = folder.isPresent()
                ? "/assets/live"
                : "/assets/" + Long.toString(checksum.getValue(), Character.MAX_RADIX);
    }

    String base() {
        return base;
    }

    Optional<Path> folder() {
        return folder;
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        var files = registry.addResourceHandler(base + "/**").setUseLastModified(false);
        if (folder.isPresent()) {
            files.addResourceLocations(folder.get().toUri().toString())
                    .setCacheControl(CacheControl.noStore())
                    .resourceChain(false)
                    .addResolver(new PublicFiles());
        } else {
            files.addResourceLocations("classpath:/frontend/")
                    .setCacheControl(FOR_A_YEAR)
                    .resourceChain(true)
                    .addResolver(new PublicFiles())
                    .addTransformer(new SheetJoiner())
                    .addTransformer(new CommentStripper());
        }
    }
}
