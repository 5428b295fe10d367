package dev.parlor.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Tells open pages when a file in the frontend's folder has changed. */
@RestController
@ConditionalOnProperty(Assets.FOLDER_SETTING)
record LiveReload(Assets assets) {
    @GetMapping("/assets/last-change")
    String lastChange() throws IOException {
        try (Stream<Path> files = Files.walk(assets.folder().orElseThrow())) {
            return String.valueOf(
                    files.mapToLong(file -> file.toFile().lastModified()).max().orElse(0));
        }
    }
}
