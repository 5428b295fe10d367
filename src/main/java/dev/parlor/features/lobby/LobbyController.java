package dev.parlor.features.lobby;

import dev.parlor.platform.http.Operation;
import dev.parlor.platform.json.Json;
import dev.parlor.players.contacts.Contacts;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.players.notices.Topic;
import java.security.Principal;
import java.time.Clock;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What the home page shows of the other online. */
@RestController
class LobbyController implements Topic {
    record Lobby(int online, List<Player> players, List<JsonNode> waiting, List<JsonNode> live) {}

    /** {@code hidden} has, for each player whom somebody in the lobby has blocked, those who have. */
    private record Built(long at, Lobby lobby, Map<String, Set<String>> hidden) {}

    private static final int MOST_PLAYERS = 12;
    private static final long FRESH_MS = 1_000;

    private final OnlinePlayers online;
    private final Players players;
    private final Clock clock;
    private final Contacts contacts;
    private volatile @Nullable Built last;

    LobbyController(OnlinePlayers online, Players players, Clock clock, Contacts contacts) {
        this.online = online;
        this.players = players;
        this.clock = clock;
        this.contacts = contacts;
    }

    @Operation(value = "Who is online, and the games to join or watch", answer = Lobby.class)
    @GetMapping("/api/lobby")
    Object lobby(@Nullable Principal caller) {
        if (caller == null) {
            return read("");
        }
        online.isBrowsing(caller.getName());
        return shownTo(caller.getName(), Json.MAPPER.valueToTree(read("")));
    }

    @Override
    public String name() {
        return "lobby";
    }

    @Override
    public Lobby read(String argument) {
        Built built = last;
        long now = clock.millis();
        if (built == null || Math.abs(now - built.at) >= FRESH_MS) {
            LobbySnapshot snapshot = online.onAllServers();
            List<Player> some = snapshot.online().stream()
                    .limit(MOST_PLAYERS)
                    .sorted()
                    .map(players::get)
                    .toList();
            var lobby = new Lobby(snapshot.online().size(), some, snapshot.waiting(), snapshot.live());
            built = new Built(now, lobby, contacts.blockersAmong(playersIn(Json.MAPPER.valueToTree(lobby))));
            last = built;
        }
        return built.lobby;
    }

    @Override
    public JsonNode shownTo(String playerId, JsonNode state) {
        Built built = last;
        Set<String> hidden = built == null ? null : built.hidden.get(playerId);
        if (hidden == null) {
            return state;
        }
        var shown = (ObjectNode) state.deepCopy();
        for (String list : List.of("players", "waiting", "live")) {
            shown.putArray(list)
                    .addAll(state.get(list)
                            .valueStream()
                            .filter(entry -> Collections.disjoint(playersIn(entry), hidden))
                            .toList());
        }
        return shown.put(
                "online",
                state.get("online").asInt()
                        - state.get("players").size()
                        + shown.get("players").size());
    }

    private static Set<String> playersIn(JsonNode node) {
        return node.findValues("id").stream()
                .filter(JsonNode::isString)
                .map(JsonNode::asString)
                .collect(Collectors.toSet());
    }
}
