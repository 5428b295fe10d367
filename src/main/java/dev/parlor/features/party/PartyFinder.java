package dev.parlor.features.party;

import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.settings.Settings;
import dev.parlor.rooms.opening.Codes;
import dev.parlor.site.links.CodeOwner;
import jakarta.servlet.http.HttpServletRequest;
import java.security.Principal;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Finds the party that an address names. */
@Component
record PartyFinder(PartyStore store, Settings settings, Limits limits) implements CodeOwner {
    private static final Pattern PASTED_LINK = Pattern.compile("/p/([A-Za-z0-9]{5})\\b");

    void requireTurnedOn() {
        if (!settings.parties()) {
            throw new Problem(HttpStatus.FORBIDDEN, "parties-off", "the host of this site has turned parties off");
        }
    }

    /** Takes an id or a code. Only a wrong code counts as a guess, since a whole room types the right one from one address. */
    String idOf(String idOrCode, HttpServletRequest request) {
        requireTurnedOn();
        Optional<String> code = Codes.read(idOrCode);
        if (code.isEmpty()) {
            return idOrCode;
        }
        Problem.unlessAllowed(limits, Rate.CODE_GUESSES, request.getRemoteAddr());
        Optional<String> id = store.idOfCode(code.get());
        id.ifPresent(found -> limits.giveBack(Rate.CODE_GUESSES, request.getRemoteAddr()));
        return id.orElse(idOrCode);
    }

    /** As {@link #idOf}, for a request that changes the party. */
    String idToChange(String idOrCode, HttpServletRequest request) {
        String id = idOf(idOrCode, request);
        Problem.unlessAllowed(limits, Rate.PARTY_CHANGES, callerOf(request));
        return id;
    }

    @Override
    public Optional<String> pathOf(String typed) {
        String pasted = PASTED_LINK
                .matcher(typed)
                .results()
                .findFirst()
                .map(link -> link.group(1))
                .orElse(typed);
        return Codes.read(pasted)
                .filter(code -> settings.parties() && store.idOfCode(code).isPresent())
                .map(code -> "/p/" + code);
    }

    static String callerOf(HttpServletRequest request) {
        return Optional.ofNullable(request.getUserPrincipal())
                .map(Principal::getName)
                .orElseThrow(Problem::noCredentials);
    }
}
