package dev.parlor.rooms.audience;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** A room's spectators. Other threads send them their messages, in order, so that a crowd never delays the players. */
final class SpectatorFeed {
    /** A socket, from one snapshot on. Once it leaves or takes a new snapshot, its queued messages are dropped. */
    private static final class Spectator {
        private final Client client;
        private boolean gone;

        Spectator(Client client) {
            this.client = client;
        }

        synchronized void receive(Consumer<Client> delivery) {
            if (!gone) {
                delivery.accept(client);
            }
        }

        synchronized void leave() {
            gone = true;
        }
    }

    private record Broadcast(List<Spectator> to, Consumer<Client> delivery) {}

    private final Executor senders;
    private final Map<Client, Spectator> spectators = new LinkedHashMap<>(0);
    private final Queue<Broadcast> pending = new ConcurrentLinkedQueue<>();

    SpectatorFeed(Executor senders) {
        this.senders = senders;
    }

    int size() {
        return spectators.size();
    }

    List<Client> clients() {
        return List.copyOf(spectators.keySet());
    }

    void add(Client client) {
        remove(client);
        spectators.put(client, new Spectator(client));
    }

    boolean remove(Client client) {
        Spectator spectator = spectators.remove(client);
        if (spectator != null) {
            spectator.leave();
        }
        return spectator != null;
    }

    void broadcast(Consumer<Client> delivery) {
        if (!spectators.isEmpty()) {
            pending.add(new Broadcast(List.copyOf(spectators.values()), delivery));
            senders.execute(this::flush);
        }
    }

    /** Returns once all that was broadcast has been sent. */
    synchronized void flush() {
        for (Broadcast next = pending.poll(); next != null; next = pending.poll()) {
            for (Spectator spectator : next.to) {
                spectator.receive(next.delivery);
            }
        }
    }
}
