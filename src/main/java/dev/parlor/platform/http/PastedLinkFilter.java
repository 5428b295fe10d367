package dev.parlor.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.UriUtils;

/** Redirects a pasted link that ends in a slash, or in the rest of a sentence, to its page. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 1) // Before the firewall, which refuses a semicolon.
class PastedLinkFilter extends OncePerRequestFilter {
    /** It starts with one slash and a letter, so that it cannot name another site. */
    private static final String PAGE = "/(?!api/|assets/)[a-z][\\w./-]*?(?<=\\p{Alnum})";

    /** Chinese text follows a link with no space between. */
    private static final String STUCK = "[\\p{P}\\p{S}\\p{Z}\\p{Cf}]++|\\P{ASCII}.*";

    private static final Pattern LINK = Pattern.compile("(" + PAGE + ")(?:" + STUCK + ")");

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getMethod().equals("GET") && !request.getMethod().equals("HEAD");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        // Tomcat has refused a path with a broken escape, but looks no further than a semicolon.
        String path = UriUtils.decode(request.getRequestURI().replaceFirst(";.*", ";"), UTF_8);
        Matcher link = LINK.matcher(path);
        if (link.matches()) {
            String query = request.getQueryString();
            response.sendRedirect(link.group(1) + (query == null ? "" : "?" + query));
        } else {
            chain.doFilter(request, response);
        }
    }
}
