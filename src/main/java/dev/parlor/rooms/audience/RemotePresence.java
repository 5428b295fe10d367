package dev.parlor.rooms.audience;

import dev.parlor.platform.peers.Peers;
import dev.parlor.platform.peers.ServerRegistry;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Who follows which room on the other servers. Each sends every change, and a full census every two seconds
 * in case a change was lost. While a server is up but cannot be heard, any player may be connected there.
 */
@Component
public class RemotePresence implements AutoCloseable {
    record Attends(String room, Attendance attendance) {}

    record Census(Map<String, Attendance> rooms) {}

    private static final class Server {
        volatile Map<String, Attendance> rooms = new ConcurrentHashMap<>();
        volatile long heardAt;

        Server(long now) {
            heardAt = now;
        }
    }

    public static final long SILENCE_MS = 8_000;
    /** A server whose stored heartbeat is this much later than its last message is up, but cut off from Redis. */
    private static final long OUTLIVED_MS = 3_000;

    private final Map<String, Attendance> here = new HashMap<>();
    private final Map<String, Server> servers = new ConcurrentHashMap<>();
    private final Peers peers;
    private final Optional<ServerRegistry> registry;
    private volatile Consumer<String> onChange = room -> {};
    private volatile Runnable onDoubtChange = () -> {};
    private final Clock clock;
    private volatile boolean inDoubt;

    RemotePresence(Peers peers, Optional<ServerRegistry> registry, Clock clock) {
        this.peers = peers;
        this.registry = registry;

        this.clock = clock;
        peers.listen(Attends.class, (id, news) -> {
            keep(heardFrom(id).rooms, news.room, news.attendance);
            review(news.room);
        });
        peers.listen(Census.class, (id, census) -> replace(heardFrom(id), census.rooms));
    }

    /** The first listener gets a room whose attendance has changed. The second runs when that of any room may have. */
    public void listen(Consumer<String> ofRoom, Runnable ofAll) {
        onChange = ofRoom;
        onDoubtChange = ofAll;
    }

    /** As far as this server has heard. */
    Attendance of(String room) {
        Attendance all = Attendance.NOBODY;
        for (Server server : servers.values()) {
            all = all.plus(server.rooms.getOrDefault(room, Attendance.NOBODY));
        }
        return all;
    }

    public boolean isSeatedElsewhere(String room, int seat) {
        return of(room).has(seat);
    }

    boolean isInDoubt() {
        return inDoubt;
    }

    void report(String room, Attendance attendance) {
        if (peers.areSeveral()) {
            // Under one lock with the census, so that an older census is never sent after a newer change.
            synchronized (here) {
                if (!attendance.equals(here.getOrDefault(room, Attendance.NOBODY))) {
                    keep(here, room, attendance);
                    peers.tell(new Attends(room, attendance));
                }
            }
        }
    }

    @Scheduled(fixedDelay = 2_000)
    void exchangeCensus() {
        if (registry.isEmpty()) {
            return;
        }
        synchronized (here) {
            peers.tell(new Census(here));
        }
        long now = clock.millis();
        Map<String, Long> beats = new HashMap<>(registry.get().others());
        beats.values().removeIf(beat -> now - beat > SILENCE_MS);
        beats.keySet().forEach(id -> servers.computeIfAbsent(id, unheard -> new Server(now)));
        boolean doubt = false;
        for (var entry : Map.copyOf(servers).entrySet()) {
            Server server = entry.getValue();
            if (beats.getOrDefault(entry.getKey(), 0L) > server.heardAt + OUTLIVED_MS) {
                doubt = true;
            } else if (now - server.heardAt > SILENCE_MS) {
                servers.remove(entry.getKey());
                replace(server, Map.of());
            }
        }
        if (doubt != inDoubt) {
            inDoubt = doubt;
            onDoubtChange.run();
        }
    }

    @Override
    public void close() {
        peers.tell(new Census(Map.of()));
    }

    private Server heardFrom(String id) {
        Server server = servers.computeIfAbsent(id, first -> new Server(0));
        server.heardAt = clock.millis();
        return server;
    }

    private void replace(Server server, Map<String, Attendance> rooms) {
        Map<String, Attendance> before = server.rooms;
        server.rooms = new ConcurrentHashMap<>(rooms);
        Stream.concat(before.keySet().stream(), rooms.keySet().stream())
                .filter(room -> !Objects.equals(before.get(room), rooms.get(room)))
                .forEach(this::review);
    }

    private void review(String roomId) {
        onChange.accept(roomId);
    }

    private static void keep(Map<String, Attendance> rooms, String room, Attendance attendance) {
        rooms.compute(room, (same, old) -> attendance.equals(Attendance.NOBODY) ? null : attendance);
    }
}
