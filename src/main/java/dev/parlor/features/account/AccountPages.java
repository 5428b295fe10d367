package dev.parlor.features.account;

import dev.parlor.site.Frame;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
class AccountPages {
    private final Frame frame;

    AccountPages(Frame frame) {
        this.frame = frame;
    }

    @GetMapping("/account")
    ModelAndView account() {
        return frame.page("account", frame.visitor(), null, Map.of());
    }

    @GetMapping("/account/link")
    ModelAndView link() {
        return frame.page("account-link", frame.visitor(), null, Map.of());
    }
}
