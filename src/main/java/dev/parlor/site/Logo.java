package dev.parlor.site;

import dev.parlor.platform.http.Problem;
import dev.parlor.platform.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.util.DigestUtils;
import org.springframework.web.bind.annotation.GetMapping;

/** The picture in the header, the tab and on a phone's home screen: the host's own, or else Parlor's. */
@Controller
class Logo {
    /** Its address holds its checksum, so that it can be cached for ever. */
    record Picture(String address, MediaType type) {}

    /** Every first visit downloads it. */
    private static final int MOST_BYTES = 256 * 1024;

    private static final Map<String, String> TYPES = Map.of(
            "svg",
            "image/svg+xml",
            "png",
            "image/png",
            "jpg",
            "image/jpeg",
            "jpeg",
            "image/jpeg",
            "webp",
            "image/webp");

    private final Assets assets;
    private final Optional<Picture> own;
    private final byte[] bytes;

    Logo(Settings settings, Assets assets) {
        this.assets = assets;
        Optional<MediaType> type = settings.logoFile().map(Logo::typeOf);
        bytes = settings.logoFile().map(Logo::read).orElse(new byte[0]);
        own = type.map(known -> new Picture("/assets/logo/" + DigestUtils.md5DigestAsHex(bytes), known));
    }

    Optional<Picture> own() {
        return own;
    }

    String address() {
        return own.map(Picture::address).orElse(assets.base() + "/core/art/logo.svg");
    }

    /** An iPhone's home screen takes no SVG. */
    String touchIcon() {
        return own.filter(picture -> !picture.type.getSubtype().startsWith("svg"))
                .map(Picture::address)
                .orElse(assets.base() + "/core/art/icon-192.png");
    }

    @GetMapping("/assets/logo/*")
    ResponseEntity<byte[]> picture() {
        return ResponseEntity.ok()
                .contentType(own.orElseThrow(() -> Problem.notFound("this site has no logo of its own")).type)
                .cacheControl(Assets.FOR_A_YEAR)
                .body(bytes);
    }

    private static MediaType typeOf(Path file) {
        String type = TYPES.get(file.toString().replaceFirst(".*\\.", "").toLowerCase(Locale.ROOT));
        if (type == null) {
            throw new IllegalArgumentException(
                    "parlor.site-logo must name an SVG, PNG, JPEG or WebP file, but is " + file);
        }
        return MediaType.parseMediaType(type);
    }

    private static byte[] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length == 0 || bytes.length > MOST_BYTES) {
                throw new IllegalArgumentException(
                        "parlor.site-logo must have 1 byte to " + MOST_BYTES / 1024 + " KB, and " + file + " has not");
            }
            return bytes;
        } catch (IOException e) {
            throw new IllegalArgumentException("parlor.site-logo cannot be read: " + e, e);
        }
    }
}
