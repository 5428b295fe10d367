package dev.parlor.players.identity;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.storage.Ids;
import java.time.Clock;
import java.util.Locale;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Service;

/** Makes guests, and sees to the names that players choose. */
@Service
public class Guests {
    public record NewPlayer(@JsonUnwrapped Player player, String token) {}

    private final Players players;
    private final Tokens tokens;
    private final GuestNames guestNames;
    private final GroupCommit commits;
    private final Limits limits;
    private final Settings settings;
    private final Clock clock;

    Guests(
            Players players,
            Tokens tokens,
            GuestNames guestNames,
            GroupCommit commits,
            Limits limits,
            Settings settings,
            Clock clock) {
        this.players = players;
        this.tokens = tokens;
        this.guestNames = guestNames;
        this.commits = commits;
        this.limits = limits;
        this.settings = settings;
        this.clock = clock;
    }

    /** Returns once the guest is durable. */
    public NewPlayer create(Optional<String> typedName, boolean bot, Locale locale, String address) {
        String name = typedName.map(typed -> allowedName(typed, "")).orElseGet(() -> suggestName(locale));
        Problem.unlessAllowed(limits, Rate.NEW_GUESTS, address);
        long now = clock.millis();
        var guest = new Player(Ids.next(now), name, bot);
        String token = Ids.secret();
        commits.submit(() -> {
                    players.add(guest, now);
                    tokens.issue(token, guest.id());
                })
                .join();
        return new NewPlayer(guest, token);
    }

    /** The clean form of a name, if the host's settings allow it. A player may always keep the name they have. */
    public String allowedName(String typed, String present) {
        String name = Names.clean(typed);
        if (!settings.freeTextNames() && !name.equals(present) && !guestNames.couldHaveMade(name)) {
            throw new Problem(
                    HttpStatus.FORBIDDEN,
                    "free-text-names-off",
                    "this site takes only names from GET /api/names/suggestion");
        }
        return name;
    }

    String suggestName(Locale locale) {
        return players.freeVariantOf(guestNames.next(locale));
    }

    Player rename(String id, String typedName) {
        String name = allowedName(typedName, players.get(id).name());
        Problem.unlessAllowed(limits, Rate.RENAMES, id);
        commits.submit(() -> players.setName(id, name, players.lock(id).account()))
                .join();
        return players.get(id);
    }
}
