package dev.parlor.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.platform.texts.Texts;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;

/** What a phone needs to put the site on its home screen, and the page that it shows there with no network. */
@Controller
class Installation {
    private final Frame frame;
    private final Assets assets;
    private final Logo logo;
    private final Texts texts;
    private final String worker;

    Installation(Frame frame, Assets assets, Logo logo, Texts texts) throws IOException {
        this.frame = frame;
        this.assets = assets;
        this.logo = logo;
        this.texts = texts;
        // A browser installs a worker afresh, and so fetches the page again, only when its text has changed.
        worker = "// " + assets.base() + " " + logo.address() + " "
                + texts.getMessage("site.name", null, Locale.ENGLISH).hashCode() + "\n"
                + new ClassPathResource("frontend/core/offline-worker.js").getContentAsString(UTF_8);
    }

    @GetMapping(value = "/manifest.webmanifest", produces = "application/manifest+json")
    @ResponseBody
    Map<String, Object> manifest(Locale locale) {
        return Map.of(
                "name", texts.getMessage("site.name", null, locale),
                "description", texts.getMessage("page.description", null, locale),
                "start_url", "/",
                "display", "standalone",
                "background_color", "#f7ecd9",
                "theme_color", "#1c6b5b",
                "icons", icons());
    }

    /** A worker serves only the addresses under its own, so this one cannot live among the assets. */
    @GetMapping(value = "/offline-worker.js", produces = "text/javascript;charset=UTF-8")
    @ResponseBody
    String worker() {
        return worker;
    }

    @GetMapping("/offline")
    ModelAndView offline() {
        return frame.bare("problem").addObject("code", "offline");
    }

    private List<Map<String, String>> icons() {
        return logo.own()
                .map(own -> List.of(Map.of(
                        "src", own.address(), "sizes", "any", "type", own.type().toString())))
                .orElseGet(() -> List.of(icon(192, "any"), icon(512, "any"), icon(512, "maskable")));
    }

    private Map<String, String> icon(int size, String purpose) {
        return Map.of(
                "src",
                assets.base() + "/core/art/icon-" + size + ".png",
                "sizes",
                size + "x" + size,
                "type",
                "image/png",
                "purpose",
                purpose);
    }
}
