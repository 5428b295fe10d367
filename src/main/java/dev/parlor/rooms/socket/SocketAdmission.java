package dev.parlor.rooms.socket;

import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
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
    /** A close blocks for a second if its client does not read. */
    private static final int CLOSING_THREADS = 16;

    private static final int LONGEST_GOODBYE_SECONDS = 5;

    private final Map<WebSocketSession, String> addresses = new ConcurrentHashMap<>();
    private final Map<String, Integer> socketsOfAddress = new ConcurrentHashMap<>();
    private final Limits limits;
    private volatile boolean running;
    private volatile boolean stopped;

    SocketAdmission(Limits limits, MeterRegistry registry) {
        this.limits = limits;
        Gauge.builder("parlor.sockets", addresses, Map::size)
                .description("Open sockets")
                .register(registry);
    }

    WebSocketHandler before(WebSocketHandler handler) {
        return new WebSocketHandlerDecorator(handler) {
            @Override
            public void afterConnectionEstablished(WebSocketSession session) throws Exception {
                String address = String.valueOf(session.getAttributes().get(ADDRESS));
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
        var threads = new CustomizableThreadFactory("goodbye-");
        threads.setDaemon(true);
        ExecutorService closers = Executors.newFixedThreadPool(CLOSING_THREADS, threads);
        addresses.keySet().forEach(session -> closers.execute(() -> close(session, RESTARTING)));
        closers.shutdown();
        try {
            closers.awaitTermination(LONGEST_GOODBYE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** Once the port takes no new connections, so that nobody comes back to this server, and before Tomcat stops. */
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
