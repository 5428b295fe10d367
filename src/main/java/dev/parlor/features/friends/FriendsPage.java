package dev.parlor.features.friends;

import dev.parlor.platform.http.Problem;
import dev.parlor.platform.settings.Settings;
import dev.parlor.site.Frame;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
record FriendsPage(Frame frame, Settings settings) {
    @GetMapping("/friends")
    ModelAndView page() {
        if (!settings.friends()) {
            throw new Problem(
                    HttpStatus.NOT_FOUND, "not-found", "the host has turned friends off", List.of("friends-off"));
        }
        return frame.page("friends", frame.visitor(), null, Map.of());
    }
}
