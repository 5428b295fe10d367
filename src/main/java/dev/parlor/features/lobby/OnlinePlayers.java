package dev.parlor.features.lobby;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlor.platform.peers.Peers;
import dev.parlor.players.notices.ConnectedPlayers;
import dev.parlor.rooms.runtime.RoomReader;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps track of who is on the site. Several servers tell each other every few seconds. */
@Component
public class OnlinePlayers {
    private static final long TELL_EVERY_MS = 3_000;
    /** A program that asks for the lobby with no socket counts as online for this long. */
    private static final Duration BROWSING = Duration.ofSeconds(15);

    private final Cache<String, Boolean> browsing = Caffeine.newBuilder()
            .expireAfterWrite(BROWSING)
            .maximumSize(100_000)
            .build();
    private final Cache<String, LobbySnapshot> byServer = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMillis(3 * TELL_EVERY_MS))
            .build();
    private final ConnectedPlayers connected;
    private final RoomReader rooms;
    private final Peers peers;

    OnlinePlayers(ConnectedPlayers connected, RoomReader rooms, Peers peers) {
        this.connected = connected;
        this.rooms = rooms;
        this.peers = peers;
        peers.listen(LobbySnapshot.class, byServer::put);
    }

    void isBrowsing(String playerId) {
        browsing.put(playerId, true);
    }

    public boolean has(String playerId) {
        return connected.has(playerId)
                || browsing.getIfPresent(playerId) != null
                || byServer.asMap().values().stream()
                        .anyMatch(server -> server.online().contains(playerId));
    }

    public Set<String> ids() {
        return onAllServers().online();
    }

    LobbySnapshot onAllServers() {
        return byServer.asMap().values().stream().reduce(here(), LobbySnapshot::and);
    }

    @Scheduled(fixedDelay = TELL_EVERY_MS)
    void tellPeers() {
        if (peers.areSeveral()) {
            peers.tell(here());
        }
    }

    private LobbySnapshot here() {
        var online = new HashSet<>(connected.ids());
        online.addAll(browsing.asMap().keySet());
        return LobbySnapshot.of(online, rooms.listed());
    }
}
