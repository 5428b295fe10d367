package dev.parlor.features.friends;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlor.platform.peers.Peers;
import dev.parlor.players.notices.ConnectedPlayers;
import dev.parlor.rooms.journal.PlayerRooms;
import dev.parlor.rooms.opening.Hooks;
import dev.parlor.rooms.opening.Rulebooks;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** What players are playing just now: the rooms in play in which they sit, and which one of their sockets follows. */
@Component
class Whereabouts {
    /** The room is left out while it is closed to spectators. */
    record Playing(String game, String mode, Optional<String> room) {}

    record FollowedRooms(Map<String, List<String>> byPlayer) {}

    private static final long TELL_EVERY_MS = 3_000;

    private final Cache<String, FollowedRooms> byServer = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMillis(3 * TELL_EVERY_MS))
            .build();
    private final ConnectedPlayers connected;
    private final PlayerRooms rooms;
    private final Rulebooks rulebooks;
    private final Hooks hooks;
    private final Peers peers;

    Whereabouts(ConnectedPlayers connected, PlayerRooms rooms, Rulebooks rulebooks, Hooks hooks, Peers peers) {
        this.connected = connected;
        this.rooms = rooms;
        this.rulebooks = rulebooks;
        this.hooks = hooks;
        this.peers = peers;
        peers.listen(FollowedRooms.class, byServer::put);
    }

    /** By player. Of several rooms, the newest. */
    Map<String, Playing> of(List<String> playerIds) {
        Map<String, Set<String>> followed = playerIds.stream().collect(Collectors.toMap(id -> id, this::followedBy));
        var playing = new HashMap<String, Playing>();
        for (PlayerRooms.Playing seat :
                rooms.inPlay(followed.values().stream().flatMap(Set::stream).collect(Collectors.toSet()))) {
            PlayerRooms.Heading room = seat.heading();
            if (followed.getOrDefault(seat.playerId(), Set.of()).contains(room.room())) {
                boolean isOpen =
                        !hooks.isLocked(rulebooks.find(room.game(), room.mode()).orElseThrow(), room.options());
                playing.put(
                        seat.playerId(),
                        new Playing(
                                room.game(),
                                room.mode(),
                                Optional.of(room.room()).filter(id -> isOpen)));
            }
        }
        return playing;
    }

    @Scheduled(fixedDelay = TELL_EVERY_MS)
    void tellPeers() {
        if (peers.areSeveral()) {
            var here = new HashMap<String, List<String>>();
            connected.ids().forEach(id -> here.put(id, connected.roomsOf(id)));
            here.values().removeIf(List::isEmpty);
            peers.tell(new FollowedRooms(here));
        }
    }

    private Set<String> followedBy(String playerId) {
        var followed = new HashSet<>(connected.roomsOf(playerId));
        byServer.asMap().values().forEach(server -> followed.addAll(server.byPlayer.getOrDefault(playerId, List.of())));
        return followed;
    }
}
