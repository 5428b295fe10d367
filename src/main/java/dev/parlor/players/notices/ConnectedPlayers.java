package dev.parlor.players.notices;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The sockets that are open on this server, by player. */
@Component
public class ConnectedPlayers {
    private final Map<String, List<Recipient>> sockets = new ConcurrentHashMap<>();

    /** Returns how many others its player has. */
    public int add(Recipient socket) {
        List<Recipient> all = sockets.merge(
                socket.playerId(),
                List.of(socket),
                (others, added) ->
                        Stream.concat(others.stream(), added.stream()).toList());
        return all.size() - 1;
    }

    public void remove(Recipient socket) {
        sockets.computeIfPresent(socket.playerId(), (player, all) -> {
            List<Recipient> others =
                    all.stream().filter(Predicate.not(socket::equals)).toList();
            return others.isEmpty() ? null : others;
        });
    }

    public Set<String> ids() {
        return Set.copyOf(sockets.keySet());
    }

    public boolean has(String playerId) {
        return sockets.containsKey(playerId);
    }

    public boolean follows(String playerId, String room) {
        return sockets.getOrDefault(playerId, List.of()).stream().anyMatch(socket -> socket.follows(room));
    }

    /** Those that any of the player's sockets follows. */
    public List<String> roomsOf(String playerId) {
        return sockets.getOrDefault(playerId, List.of()).stream()
                .flatMap(socket -> socket.rooms().stream())
                .toList();
    }

    void send(String playerId, String message) {
        sockets.getOrDefault(playerId, List.of()).forEach(socket -> socket.send(message));
    }
}
