package dev.parlor.players.security;

import dev.parlor.players.identity.Players;
import dev.parlor.players.identity.Tokens;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.handler.WebSocketHandlerDecorator;

/** Closes a socket as soon as its token is revoked or its player is banned. */
@Component
public class OpenSockets {
    private static final CloseStatus SIGNED_OUT = CloseStatus.POLICY_VIOLATION.withReason("signed out");
    private static final CloseStatus BANNED = CloseStatus.POLICY_VIOLATION.withReason("banned");

    private final Map<WebSocketSession, Caller> callers = new ConcurrentHashMap<>();

    private final Tokens tokens;
    private final Players players;

    OpenSockets(Tokens tokens, Players players) {
        this.tokens = tokens;
        this.players = players;
    }

    public WebSocketHandler watching(WebSocketHandler handler) {
        return new WebSocketHandlerDecorator(handler) {
            @Override
            public void afterConnectionEstablished(WebSocketSession session) throws Exception {
                super.afterConnectionEstablished(session);
                if (session.getPrincipal() instanceof Caller caller && session.isOpen()) {
                    callers.put(session, caller);
                    // The token may have been revoked since the handshake.
                    closeIfShutOut(session, caller);
                }
            }

            @Override
            public void afterConnectionClosed(WebSocketSession session, CloseStatus status) throws Exception {
                callers.remove(session);
                super.afterConnectionClosed(session, status);
            }
        };
    }

    @EventListener
    void revoked(Tokens.Revoked revoked) {
        check(revoked.playerId());
    }

    @EventListener
    void changed(Players.Renamed changed) {
        if (changed.player().banned()) {
            check(changed.player().id());
        }
    }

    private void check(String playerId) {
        callers.forEach((session, caller) -> {
            if (caller.getName().equals(playerId)) {
                closeIfShutOut(session, caller);
            }
        });
    }

    private void closeIfShutOut(WebSocketSession session, Caller caller) {
        try {
            if (tokens.playerOfHash(caller.tokenHash()).isEmpty()) {
                session.close(SIGNED_OUT);
            } else if (players.get(caller.getName()).banned()) {
                session.close(BANNED);
            }
        } catch (IOException e) {
            // Tomcat drops the connection when it cannot send the close frame.
        }
    }
}
