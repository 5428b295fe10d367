package dev.parlor.players.security;

import java.util.List;
import org.springframework.security.authentication.AbstractAuthenticationToken;
import org.springframework.security.core.context.SecurityContextHolder;

/** The player behind a request. Its name, as a {@code Principal}, is the player's id. */
public final class Caller extends AbstractAuthenticationToken {
    private final String playerId;
    private final String tokenHash;
    private final boolean byCookie;

    Caller(String playerId, String tokenHash, boolean byCookie) {
        super(List.of());
        this.playerId = playerId;
        this.tokenHash = tokenHash;
        this.byCookie = byCookie;
        setAuthenticated(true);
    }

    /** A browser sends its cookie whichever site asks it to, so such a request must show where it comes from. */
    static boolean isKnownByCookie() {
        return SecurityContextHolder.getContext().getAuthentication() instanceof Caller caller && caller.byCookie;
    }

    /** Names the device. */
    public String tokenHash() {
        return tokenHash;
    }

    public boolean byCookie() {
        return byCookie;
    }

    @Override
    public Object getPrincipal() {
        return playerId;
    }

    @Override
    public Object getCredentials() {
        return "";
    }
}
