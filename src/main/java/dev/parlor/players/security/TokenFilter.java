package dev.parlor.players.security;

import dev.parlor.platform.http.Problem;
import dev.parlor.platform.http.Problems;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.settings.Hosts;
import dev.parlor.platform.settings.Settings;
import dev.parlor.players.identity.Digests;
import dev.parlor.players.identity.Players;
import dev.parlor.players.identity.Tokens;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.web.filter.OncePerRequestFilter;

/** Finds out who is asking. A bearer token wins over a cookie; a cookie that is not ours is passed over. */
final class TokenFilter extends OncePerRequestFilter {
    /** Another site must not send these even without a player's cookie. */
    private static final Pattern SIGNS_IN_OR_ADMINISTERS = Pattern.compile("/api/(sign-in|admin)(/.*)?");
    /** What a banned player may still do, besides reading. */
    private static final Pattern LEAVES = Pattern.compile("POST /api/me/sign-out|DELETE /api/me");

    private static final Logger LOG = LoggerFactory.getLogger(TokenFilter.class);

    private final AtomicBoolean hasWarned = new AtomicBoolean();
    private final Credentials credentials;
    private final Tokens tokens;
    private final Players players;
    private final Limits limits;
    private final Settings settings;

    TokenFilter(Credentials credentials, Tokens tokens, Players players, Limits limits, Settings settings) {
        this.credentials = credentials;
        this.tokens = tokens;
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
            Problem.unlessAllowed(limits, Rate.HTTP_REQUESTS, request.getRemoteAddr());
            Optional<Caller> caller = identify(request);
            if (caller.isPresent()
                    && !limits.allows(Rate.HTTP_REQUESTS_OF_PLAYER, caller.get().getName())) {
                // Else one player could use up the limit of an address that a whole class shares.
                limits.giveBack(Rate.HTTP_REQUESTS, request.getRemoteAddr());
                throw Problem.tooMany(Rate.HTTP_REQUESTS_OF_PLAYER.explanation());
            }
            if (CsrfFilter.DEFAULT_CSRF_MATCHER.matches(request) || request.getHeader(HttpHeaders.UPGRADE) != null) {
                checkAction(request, caller);
            }
            caller.ifPresent(known -> {
                var context = SecurityContextHolder.createEmptyContext();
                context.setAuthentication(known);
                SecurityContextHolder.setContext(context);
            });
        } catch (RuntimeException e) {
            Problems.write(Problems.of(e), response);
            return;
        }
        chain.doFilter(request, response);
    }

    private Optional<Caller> identify(HttpServletRequest request) {
        Optional<String> bearer = credentials.bearerToken(request);
        if (bearer.isPresent()) {
            return Optional.of(caller(bearer.get(), false)
                    .orElseThrow(() -> Problem.unauthorized("this bearer token is not known here")));
        }
        return request.getRequestURI().equals("/api/players")
                ? Optional.empty()
                : credentials.cookieToken(request).flatMap(token -> caller(token, true));
    }

    private Optional<Caller> caller(String token, boolean byCookie) {
        String hash = Digests.sha256(token);
        return tokens.playerOfHash(hash).map(id -> new Caller(id, hash, byCookie));
    }

    private void checkAction(HttpServletRequest request, Optional<Caller> caller) {
        // Decoded, as the routes see it.
        String path = request.getServletPath();
        boolean special = SIGNS_IN_OR_ADMINISTERS.matcher(path).matches();
        if ((special || caller.filter(Caller::byCookie).isPresent()) && !comesFromThisSite(request)) {
            throw Problem.forbidden("the Origin header names another site; behind a proxy, set parlor.public-url");
        }
        boolean banned =
                caller.filter(known -> players.get(known.getName()).banned()).isPresent();
        if (banned
                && !special
                && !LEAVES.matcher(request.getMethod() + " " + path).matches()) {
            throw Problem.banned();
        }
    }

    /** Either scheme will do, since a proxy may have taken off the TLS. Only a client that is no browser sends no Origin. */
    private boolean comesFromThisSite(HttpServletRequest request) {
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        String host = request.getHeader(HttpHeaders.HOST);
        if (origin == null
                || Hosts.of(origin).equals(Hosts.of(host))
                || (!settings.publicUrl().isEmpty() && Hosts.of(origin).equals(Hosts.of(settings.publicUrl())))) {
            return true;
        } else if (!hasWarned.getAndSet(true)) {
            LOG.warn(
                    "A request with the Origin {} was refused, since its Host is {}. If both are this site, have the proxy"
                            + " pass on the Host header with its port, or set parlor.public-url",
                    origin,
                    host);
        }
        return false;
    }
}
