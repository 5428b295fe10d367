package dev.parlor.features.slowgames;

import static java.util.Objects.requireNonNull;

import dev.parlor.platform.http.Operation;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import java.security.Principal;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
record TurnsController(Turns turns, Players players, Clock clock) {
    record SlowGame(String room, String game, Player opponent, boolean yourTurn, long dueAt) {}

    record Listing(long at, List<SlowGame> games) {}

    /** The caller's turns first, and the most urgent first. */
    @Operation("The player's games over days")
    @GetMapping("/api/me/turns")
    Listing list(Principal caller) {
        List<Turns.Turn> own = turns.of(caller.getName());
        Map<String, Player> opponents = players.getAll(
                own.stream().map(Turns.Turn::opponentId).distinct().toList());
        return new Listing(
                clock.millis(),
                own.stream()
                        .map(turn -> new SlowGame(
                                turn.room(),
                                turn.game(),
                                requireNonNull(opponents.get(turn.opponentId())),
                                turn.isOwn(),
                                turn.dueAt()))
                        .sorted(Comparator.comparing((SlowGame game) -> !game.yourTurn)
                                .thenComparing(SlowGame::dueAt))
                        .toList());
    }
}
