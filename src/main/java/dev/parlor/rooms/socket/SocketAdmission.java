package dev.parlor.rooms.socket;

import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.pools.Pool;
import dev.parlor.platform.pools.Pools;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.handler.WebSocketHandlerDecorator;
import org.springframework.web.socket.server.HandshakeInterceptor;

/** Counts the open sockets, turns away an address that has too many, and sends everyone off when the server stops. */
@Component
class SocketAdmission implements HandshakeInterceptor, SmartLifecycle {
    private static final String ADDRESS = "address";
    private static final CloseStatus RESTARTING =
            CloseStatus.SERVICE_RESTARTED.withReason("the server is stopping; reconnect");
    private static final CloseStatus TOO_MANY =
            CloseStatus.POLICY_VIOLATION.withReason(Count.SOCKETS_OF_ADDRESS.explanation());

    private static final int LONGEST_GOODBYE_SECONDS = 5;

    private final Map<WebSocketSession, String> addresses = new ConcurrentHashMap<>();
    private final Map<String, Integer> socketsOfAddress = new ConcurrentHashMap<>();
    private final Limits limits;
    private final Executor closers;
    private volatile boolean running;
    private volatile boolean stopped;

    SocketAdmission(Limits limits, Pools pools, MeterRegistry registry) {
        closers = pools.start(Pool.GOODBYES);
        this.limits = limits;
        Gauge.builder("parlor.sockets", addresses, Map::size)
                .description("Open sockets")
                .register(registry);
    }

    static String addressOf(WebSocketSession session) {
        return String.valueOf(session.getAttributes().get(ADDRESS));
    }

    WebSocketHandler before(WebSocketHandler handler) {
        return new WebSocketHandlerDecorator(handler) {
            @Override
            public void afterConnectionEstablished(WebSocketSession session) throws Exception {
                String address = addressOf(session);
                addresses.put(session, address);
                int others = socketsOfAddress.merge(address, 1, Integer::sum) - 1;
                if (stopped) {
                    close(session, RESTARTING);
                } else if (limits.reached(Count.SOCKETS_OF_ADDRESS, () -> others)) {
                    close(session, TOO_MANY);
                } else {
                    super.afterConnectionEstablished(session);
                }
            }

            @Override
            public void afterConnectionClosed(WebSocketSession session, CloseStatus status) throws Exception {
                String address = addresses.remove(session);
                if (address != null) {
                    socketsOfAddress.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
                }
                super.afterConnectionClosed(session, status);
            }
        };
    }

    @Override
    public boolean beforeHandshake(
            ServerHttpRequest request,
            ServerHttpResponse response,
            WebSocketHandler handler,
            Map<String, Object> attributes) {
        attributes.put(
                ADDRESS,
                Limits.networkOf(
                        ((ServletServerHttpRequest) request).getServletRequest().getRemoteAddr()));
        return true;
    }

    @Override
    public void afterHandshake(
            ServerHttpRequest request,
            ServerHttpResponse response,
            WebSocketHandler handler,
            @Nullable Exception failure) {}

    @Override
    public void start() {
        stopped = false;
        running = true;
    }

    @Override
    public void stop() {
        stopped = true;
        running = false;
        CompletableFuture.allOf(addresses.keySet().stream()
                        .map(session -> CompletableFuture.runAsync(() -> close(session, RESTARTING), closers))
                        .toArray(CompletableFuture<?>[]::new))
                .handle((closed, failure) -> true)
                .completeOnTimeout(false, LONGEST_GOODBYE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** Sockets close after the port has, so that none reconnects to this server, and before Tomcat stops. */
    @Override
    public int getPhase() {
        return WebServerApplicationContext.GRACEFUL_SHUTDOWN_PHASE - 1;
    }

    private static void close(WebSocketSession session, CloseStatus status) {
        try {
            session.close(status);
        } catch (IOException e) {
            // Tomcat drops the connection when it cannot say goodbye.
        }
    }
}
