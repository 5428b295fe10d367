package dev.parlor.lobby;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlor.player.Player;
import dev.parlor.player.Players;
import dev.parlor.room.Listing;
import dev.parlor.room.Rooms;
import dev.parlor.room.Status;
import dev.parlor.socket.ConnectedPlayers;
import java.security.Principal;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** What the home page shows of the other visitors. */
@RestController
class LobbyController {
    /** A wish for a quick match that the next equal one will meet. It names no room, since none can be joined by id. */
    record Waiting(
            String game,
            String mode,
            @JsonRawValue String options,
            @Nullable Record player) {}

    record Lobby(int online, List<Player> players, List<Waiting> waiting, List<Listing> live) {}

    private record Built(long at, Lobby lobby) {}

    private static final int MOST_PLAYERS = 12;
    private static final int MOST_GAMES = 6;
    private static final long FRESH_MS = 1_000;
    /** The home page has no socket, and asks several times within this. */
    private static final Duration BROWSING = Duration.ofSeconds(15);

    private final Cache<String, Boolean> browsing = Caffeine.newBuilder()
            .expireAfterWrite(BROWSING)
            .maximumSize(100_000)
            .build();
    private final ConnectedPlayers connected;
    private final Players players;
    private final Rooms rooms;
    private final Clock clock;
    private volatile @Nullable Built last;

    LobbyController(ConnectedPlayers connected, Players players, Rooms rooms, Clock clock) {
        this.connected = connected;
        this.players = players;
        this.rooms = rooms;
        this.clock = clock;
    }

    @GetMapping("/api/lobby")
    Lobby lobby(@Nullable Principal caller) {
        if (caller != null) {
            browsing.put(caller.getName(), true);
        }
        Built built = last;
        if (built == null || Math.abs(clock.millis() - built.at) >= FRESH_MS) {
            built = new Built(clock.millis(), build());
            last = built;
        }
        return built.lobby;
    }

    private Lobby build() {
        var online = new HashSet<>(connected.ids());
        online.addAll(browsing.asMap().keySet());
        List<Listing> listed = rooms.listed();
        return new Lobby(
                online.size(),
                online.stream().limit(MOST_PLAYERS).sorted().map(players::get).toList(),
                listed.stream()
                        .filter(room -> room.status() == Status.WAITING)
                        .map(room -> new Waiting(
                                room.game(),
                                room.mode(),
                                room.options(),
                                room.players().get(0)))
                        .limit(MOST_GAMES)
                        .toList(),
                listed.stream()
                        .filter(room -> room.status() == Status.PLAYING)
                        .sorted(Comparator.comparingInt(LobbyController::appeal)
                                .reversed()
                                .thenComparing(Listing::room))
                        .limit(MOST_GAMES)
                        .toList());
    }

    /** Most watched first, and then two people before one and the computer. */
    private static int appeal(Listing room) {
        return 2 * room.spectators() + (room.players().stream().allMatch(Player.class::isInstance) ? 1 : 0);
    }
}
