package dev.parlor.security;

import dev.parlor.http.Problem;
import dev.parlor.http.Problems;
import dev.parlor.limits.Limits;
import dev.parlor.limits.Rate;
import dev.parlor.player.Players;
import dev.parlor.settings.Settings;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.web.filter.OncePerRequestFilter;

/** Finds out who is asking. A bearer token wins over a cookie; a cookie that is not ours is passed over. */
final class TokenFilter extends OncePerRequestFilter {
    private final Players players;
    private final Limits limits;
    private final Settings settings;

    TokenFilter(Players players, Limits limits, Settings settings) {
        this.players = players;
        this.limits = limits;
        this.settings = settings;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getRequestURI().startsWith("/assets/");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try {
            if (!limits.allows(Rate.HTTP_REQUESTS, request.getRemoteAddr())) {
                throw Problem.rateLimited(Rate.HTTP_REQUESTS);
            }
            identify(request).ifPresent(caller -> {
                var context = SecurityContextHolder.createEmptyContext();
                context.setAuthentication(caller);
                SecurityContextHolder.setContext(context);
            });
        } catch (RuntimeException e) {
            Problems.write(Problems.of(e), response);
            return;
        }
        chain.doFilter(request, response);
    }

    private Optional<Caller> identify(HttpServletRequest request) {
        Optional<String> bearer = Credentials.bearerToken(request);
        if (bearer.isPresent()) {
            String id = players.idOfToken(bearer.get())
                    .orElseThrow(() -> Problem.unauthorized("this bearer token is not known here"));
            return Optional.of(new Caller(id, false));
        }
        if (request.getRequestURI().equals("/api/players")) {
            return Optional.empty();
        }
        Optional<String> id = Credentials.cookieToken(request).flatMap(players::idOfToken);
        boolean acts =
                CsrfFilter.DEFAULT_CSRF_MATCHER.matches(request) || request.getHeader(HttpHeaders.UPGRADE) != null;
        if (id.isPresent() && acts && !comesFromThisSite(request)) {
            throw Problem.forbidden("the Origin header names another site; behind a proxy, set parlor.public-url");
        }
        return id.map(playerId -> new Caller(playerId, true));
    }

    /** Either scheme will do, since a proxy may have taken off the TLS. Only a client that is no browser sends no Origin. */
    private boolean comesFromThisSite(HttpServletRequest request) {
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        String host = request.getHeader(HttpHeaders.HOST);
        return origin == null
                || origin.equalsIgnoreCase("http://" + host)
                || origin.equalsIgnoreCase("https://" + host)
                || (!settings.publicUrl().isEmpty() && origin.equalsIgnoreCase(settings.publicUrl()));
    }
}
