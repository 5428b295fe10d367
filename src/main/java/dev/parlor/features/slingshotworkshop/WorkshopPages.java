package dev.parlor.features.slingshotworkshop;

import dev.parlor.games.slingshot.Slingshot;
import dev.parlor.platform.http.Problem;
import dev.parlor.site.Frame;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.servlet.ModelAndView;

/** Slingshot's level editor, and the levels that people have published. */
@Controller
class WorkshopPages {
    private final Frame frame;
    private final PublishedLevels levels;

    WorkshopPages(Frame frame, PublishedLevels levels) {
        this.frame = frame;
        this.levels = levels;
    }

    @GetMapping("/play/slingshot/editor")
    ModelAndView editor() {
        return page("slingshot-editor");
    }

    @GetMapping("/play/slingshot/levels")
    ModelAndView list() {
        return page("slingshot-levels");
    }

    @GetMapping("/play/slingshot/levels/{id}")
    ModelAndView level(@PathVariable String id) {
        String name = levels.nameOf(id).orElseThrow(() -> Problem.notFound("there is no such published level"));
        return page("slingshot-level").addObject("levelId", id).addObject("levelName", name);
    }

    private ModelAndView page(String template) {
        return frame.page(template, frame.visitor(), Slingshot.NAME, Map.of("game", Slingshot.NAME));
    }
}
