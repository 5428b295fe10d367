package dev.parlor.features.lobby;

import dev.parlor.engine.Catalog;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.rooms.journal.Journal;
import dev.parlor.rooms.opening.Codes;
import dev.parlor.site.Frame;
import dev.parlor.site.links.CodeOwner;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
class HomePage {
    private static final Pattern PASTED_LINK = Pattern.compile("/r/([A-Za-z0-9]{1,32})");

    private final Frame frame;
    private final Catalog catalog;
    private final Journal journal;
    private final Limits limits;
    private final List<CodeOwner> codeOwners;

    HomePage(Frame frame, Catalog catalog, Journal journal, Limits limits, List<CodeOwner> codeOwners) {
        this.codeOwners = codeOwners;
        this.frame = frame;
        this.catalog = catalog;
        this.journal = journal;
        this.limits = limits;
    }

    @GetMapping("/")
    ModelAndView home() {
        return frame.page("home", frame.visitor(), null, Map.of()).addObject("games", catalog.games());
    }

    /** Takes a code, or a whole link that was pasted in its place. */
    @GetMapping("/join")
    ModelAndView join(@RequestParam(defaultValue = "") String code, HttpServletRequest request) {
        Problem.unlessAllowed(limits, Rate.CODE_GUESSES, request.getRemoteAddr());

        Optional<String> clean = Codes.read(code);
        Optional<String> room = PASTED_LINK
                .matcher(code)
                .results()
                .findFirst()
                .map(link -> link.group(1))
                .or(() -> clean.flatMap(journal::roomWithCode));
        if (room.isPresent()) {
            return new ModelAndView("redirect:/r/" + room.get());
        }
        Optional<String> path = codeOwners.stream()
                .flatMap(owner -> owner.pathOf(code).stream())
                .findFirst();
        if (path.isPresent()) {
            // A whole room types such a code, from one address.
            limits.giveBack(Rate.CODE_GUESSES, request.getRemoteAddr());
            return new ModelAndView("redirect:" + path.get());
        }
        ModelAndView page = home().addObject("typedCode", code)
                .addObject("codeError", clean.isPresent() ? "page.code.unknown" : "page.code.malformed");
        page.setStatus(clean.isPresent() ? HttpStatus.NOT_FOUND : HttpStatus.BAD_REQUEST);
        return page;
    }
}
