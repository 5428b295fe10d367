package dev.parlor.platform.http;

import dev.parlor.platform.limits.Limits;
import jakarta.servlet.http.HttpServletRequest;
import java.security.Principal;

/** Names whom the work of a request is charged to. */
public final class Askers {
    private Askers() {}

    /** The player, or without credentials the address. */
    public static String of(HttpServletRequest request) {
        Principal player = request.getUserPrincipal();
        return player == null ? Limits.networkOf(request.getRemoteAddr()) : player.getName();
    }
}
