package dev.parlor.features.party;

import dev.parlor.engine.Catalog;
import dev.parlor.platform.texts.Texts;
import dev.parlor.site.Frame;
import jakarta.servlet.http.HttpServletRequest;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.servlet.ModelAndView;

@Controller
class PartyPages {
    private final Frame frame;
    private final PartyFinder finder;
    private final PartyStore store;
    private final Texts texts;
    private final Catalog catalog;

    PartyPages(Frame frame, PartyFinder finder, PartyStore store, Texts texts, Catalog catalog) {
        this.frame = frame;
        this.finder = finder;
        this.store = store;
        this.texts = texts;
        this.catalog = catalog;
    }

    @GetMapping("/p/{party}")
    ModelAndView member(@PathVariable String party, HttpServletRequest request) {
        return page("party", party, request, Map.of());
    }

    /** The wall draws any game, and so gets the texts of all. */
    @GetMapping("/p/{party}/wall")
    ModelAndView wall(@PathVariable String party, HttpServletRequest request, Locale locale) {
        var all = new HashMap<>(texts.forScripts(locale, null));
        catalog.allGames().forEach(game -> all.putAll(texts.forScripts(locale, game.name())));
        return page("wall", party, request, Map.of("texts", all));
    }

    private ModelAndView page(String template, String party, HttpServletRequest request, Map<String, Object> more) {
        Heading heading = store.read(finder.idOf(party, request)).heading();
        var boot = new HashMap<>(more);
        boot.put("party", heading.id());
        return frame.page(template, frame.visitor(), null, boot)
                .addObject("party", Map.of("name", heading.name(), "code", heading.code()));
    }
}
