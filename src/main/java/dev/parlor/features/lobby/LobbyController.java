package dev.parlor.features.lobby;

import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.players.notices.Topic;
import java.security.Principal;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

/** What the home page shows of the other online. */
@RestController
class LobbyController implements Topic {
    record Lobby(int online, List<Player> players, List<JsonNode> waiting, List<JsonNode> live) {}

    private record Built(long at, Lobby lobby) {}

    private static final int MOST_PLAYERS = 12;
    private static final long FRESH_MS = 1_000;

    private final OnlinePlayers online;
    private final Players players;
    private final Clock clock;
    private volatile @Nullable Built last;

    LobbyController(OnlinePlayers online, Players players, Clock clock) {
        this.online = online;
        this.players = players;
        this.clock = clock;
    }

    @GetMapping("/api/lobby")
    Lobby lobby(@Nullable Principal caller) {
        if (caller != null) {
            online.isBrowsing(caller.getName());
        }
        return read("");
    }

    @Override
    public String name() {
        return "lobby";
    }

    @Override
    public Lobby read(String argument) {
        Built built = last;
        if (built == null || Math.abs(clock.millis() - built.at) >= FRESH_MS) {
            LobbySnapshot snapshot = online.onAllServers();
            List<Player> some = snapshot.online().stream()
                    .limit(MOST_PLAYERS)
                    .sorted()
                    .map(players::get)
                    .toList();
            built = new Built(
                    clock.millis(), new Lobby(snapshot.online().size(), some, snapshot.waiting(), snapshot.live()));
            last = built;
        }
        return built.lobby;
    }
}
