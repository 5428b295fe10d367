package dev.parlor.rooms.socket;

import static java.util.Objects.requireNonNull;

import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.pools.Pool;
import dev.parlor.platform.pools.Pools;
import dev.parlor.players.notices.ConnectedPlayers;
import jakarta.websocket.CloseReason.CloseCodes;
import jakarta.websocket.Session;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.PongMessage;
import org.springframework.web.socket.SubProtocolCapable;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.WebSocketMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.NativeWebSocketSession;

/** The life of each socket: its opening, its frames, its pings and its end. */
@Component
class SocketHandler implements WebSocketHandler, SubProtocolCapable {
    private static final int PING_SECONDS = 10;
    private static final int MOST_SILENT_PINGS = 2;

    private final Map<WebSocketSession, Connection> connections = new ConcurrentHashMap<>();
    private final ConnectedPlayers connected;
    private final Executor janitor;

    private final Protocol protocol;
    private final Limits limits;
    private int second;

    SocketHandler(Protocol protocol, ConnectedPlayers connected, Limits limits, Pools pools) {
        this.connected = connected;
        this.protocol = protocol;
        this.limits = limits;
        janitor = pools.start(Pool.SOCKET_JANITOR);
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession session) {
        String player = requireNonNull(session.getPrincipal()).getName();
        Session socket = requireNonNull(((NativeWebSocketSession) session).getNativeSession(Session.class));
        var connection = new Connection(
                player, SocketAdmission.addressOf(session), socket, limits.allowance(Rate.SOCKET_MESSAGES), janitor);
        connections.put(session, connection);
        int others = connected.add(connection);
        if (limits.reached(Count.SOCKETS_OF_PLAYER, () -> others)) {
            connection.close(CloseCodes.VIOLATED_POLICY, Count.SOCKETS_OF_PLAYER.explanation());
        }
    }

    @Override
    public void handleMessage(WebSocketSession session, WebSocketMessage<?> frame) {
        Connection connection = connections.get(session);
        if (connection == null || connection.inbox.isTooLarge()) {
            return;
        }
        connection.silentPings.set(0);
        if (frame instanceof TextMessage text) {
            String message = connection.inbox.add(text.getPayload(), text.isLast());
            if (message != null) {
                protocol.receive(connection, message);
            } else if (connection.inbox.isTooLarge()) {
                connection.close(CloseCodes.TOO_BIG, "a message has at most " + Inbox.MAX_MESSAGE_BYTES + " bytes");
            }
        } else if (frame instanceof PongMessage pong) {
            connection.lag.ponged(pong.getPayload());
        } else if (frame.isLast()) {
            protocol.refuseUnread(connection, "send text messages, not binary ones");
        }
    }

    @Override
    public void handleTransportError(WebSocketSession session, Throwable cause) {
        // Tomcat closes the socket next, and the client reconnects.
    }

    @Override
    public void afterConnectionClosed(WebSocketSession session, CloseStatus status) {
        Connection connection = connections.remove(session);
        if (connection != null) {
            protocol.closed(connection);
            connected.remove(connection);
        }
    }

    @Override
    public boolean supportsPartialMessages() {
        return true;
    }

    /** A browser that sends its token as a subprotocol needs another for the server to choose. */
    @Override
    public List<String> getSubProtocols() {
        return List.of("parlor");
    }

    /** Finds phones that vanished without closing. A tenth of the sockets go each second, so that no burst delays moves. */
    @Scheduled(fixedDelay = 1_000)
    void pingSome() {
        second = (second + 1) % PING_SECONDS;
        List<Connection> due = connections.values().stream()
                .filter(connection -> Math.floorMod(connection.hashCode(), PING_SECONDS) == second)
                .toList();
        janitor.execute(() -> due.forEach(connection -> {
            if (connection.silentPings.incrementAndGet() > MOST_SILENT_PINGS) {
                connection.close(CloseCodes.GOING_AWAY, "no answer to pings");
            } else {
                connection.outbox.ping();
            }
        }));
    }
}
