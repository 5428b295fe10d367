package dev.parlor.features.privacy;

import dev.parlor.platform.settings.Settings;
import dev.parlor.site.Frame;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

/** Says only what holds with this site's settings. */
@Controller
record PrivacyPage(Frame frame, Settings settings) {
    @GetMapping("/privacy")
    ModelAndView page() {
        return frame.page("privacy", frame.visitor(), null, Map.of())
                .addObject("replayDays", settings.keepUnrankedReplays().toDays())
                .addObject("push", settings.push())
                .addObject("publishing", settings.publishing())
                .addObject(
                        "backups",
                        settings.backups().areScheduled() ? settings.backups().keep() : 0);
    }
}
