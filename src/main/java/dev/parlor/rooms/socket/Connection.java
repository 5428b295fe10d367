package dev.parlor.rooms.socket;

import dev.parlor.rooms.audience.Client;
import jakarta.websocket.CloseReason;
import jakarta.websocket.Session;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** One open socket of one player. */
final class Connection implements Client {
    /** Tomcat's pings and closes block, by default for 20 s if the client does not read. */
    private static final long BLOCKING_SEND_TIMEOUT_MS = 1_000;

    final Inbox inbox = new Inbox();
    final LagTracker lag = new LagTracker();
    final String address;
    final Outbox outbox;
    final BooleanSupplier allowance;
    final AtomicInteger unanswered = new AtomicInteger();
    /** How many pings in a row went out with nothing heard since. */
    final AtomicInteger silentPings = new AtomicInteger();

    private final String playerId;
    private final Session session;
    private final Executor janitor;
    private final Map<String, Integer> versions = new HashMap<>(2);
    private boolean closed;

    Connection(String playerId, String address, Session session, BooleanSupplier allowance, Executor janitor) {
        this.playerId = playerId;
        this.address = address;
        this.session = session;
        this.allowance = allowance;
        this.janitor = janitor;
        outbox = new Outbox(session, lag, janitor, () -> close(CloseReason.CloseCodes.TRY_AGAIN_LATER, "not reading"));
        session.getUserProperties().put("org.apache.tomcat.websocket.BLOCKING_SEND_TIMEOUT", BLOCKING_SEND_TIMEOUT_MS);
    }

    @Override
    public String playerId() {
        return playerId;
    }

    @Override
    public void send(String message) {
        outbox.send(message);
    }

    @Override
    public synchronized boolean follow(String room, int version) {
        if (!closed) {
            versions.put(room, version);
        }
        return !closed;
    }

    @Override
    public synchronized void unfollow(String room) {
        versions.remove(room);
    }

    @Override
    public long lagMs() {
        return lag.lagMs();
    }

    @Override
    public synchronized boolean hasLeft() {
        return closed;
    }

    @Override
    public void measureLag() {
        janitor.execute(outbox::ping);
    }

    @Override
    public synchronized Set<String> rooms() {
        return Set.copyOf(versions.keySet());
    }

    @Override
    public synchronized boolean follows(String room) {
        return versions.containsKey(room);
    }

    synchronized Map<String, Integer> versions() {
        return Map.copyOf(versions);
    }

    synchronized int roomsBesides(String room) {
        return versions.size() - (versions.containsKey(room) ? 1 : 0);
    }

    /** Returns the rooms that it followed. */
    synchronized Set<String> closed() {
        closed = true;
        outbox.close();
        return Set.copyOf(versions.keySet());
    }

    /** Never on the thread that reads the socket: there Tomcat cannot finish a send, and drops the socket without the reason. */
    void close(CloseReason.CloseCode code, String why) {
        janitor.execute(() -> {
            try {
                session.close(new CloseReason(code, why));
            } catch (IOException e) {
                // Tomcat drops the connection when it cannot say goodbye.
            }
        });
    }
}
