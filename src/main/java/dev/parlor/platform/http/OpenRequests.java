package dev.parlor.platform.http;

import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Bounds the web server's threads that one asker can hold, as by never reading its answers. This
 * runs after the security filters, which find out who is asking.
 */
@Component
class OpenRequests extends OncePerRequestFilter {
    private final Map<String, Integer> byAsker = new ConcurrentHashMap<>();
    private final Limits limits;

    OpenRequests(Limits limits) {
        this.limits = limits;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getRequestURI().startsWith("/assets/");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String asker = Askers.of(request);
        Count limit =
                request.getUserPrincipal() == null ? Count.OPEN_REQUESTS_OF_ADDRESS : Count.OPEN_REQUESTS_OF_PLAYER;
        int others = byAsker.merge(asker, 1, Integer::sum) - 1;
        try {
            if (limits.reached(limit, () -> others)) {
                Problems.write(Problem.tooMany(limit.explanation()), response);
            } else {
                chain.doFilter(request, response);
            }
        } finally {
            byAsker.computeIfPresent(asker, (same, count) -> count == 1 ? null : count - 1);
        }
    }
}
