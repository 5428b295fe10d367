package dev.parlor.features.daily;

import dev.parlor.site.Frame;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
class DailyPage {
    private final Frame frame;

    DailyPage(Frame frame) {
        this.frame = frame;
    }

    @GetMapping("/daily")
    ModelAndView daily() {
        return frame.page("daily", frame.visitor(), null, Map.of());
    }
}
