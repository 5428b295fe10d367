package dev.parlor.features.friends;

import dev.parlor.platform.http.Askers;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.pools.ReadPool;
import dev.parlor.players.contacts.Contacts;
import dev.parlor.players.identity.Names;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Finds players by name. It may read every name, so it takes its turn among the long reads. */
@RestController
record PlayerSearch(Players players, Contacts contacts, ReadPool reads, Limits limits) {
    record Found(List<Player> players) {}

    static final int LONGEST_QUERY = 100;
    private static final int MOST_FOUND = 20;

    @Operation("Find players and bots by name")
    @GetMapping("/api/players")
    Found search(@RequestParam(defaultValue = "") String q, HttpServletRequest request) {
        contacts.requireFriendsOn();
        if (!Names.showsSomething(q) || q.codePointCount(0, q.length()) > LONGEST_QUERY) {
            throw Problem.badRequest("q must be a part of a name, or an id, of 1 to " + LONGEST_QUERY + " characters");
        }
        String asker = Askers.of(request);
        Problem.unlessAllowed(limits, Rate.PLAYER_SEARCHES, asker);
        return new Found(reads.call(asker, () -> players.lookUp(q, MOST_FOUND)));
    }
}
