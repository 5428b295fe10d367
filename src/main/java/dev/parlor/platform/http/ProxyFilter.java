package dev.parlor.platform.http;

import dev.parlor.platform.settings.Hosts;
import dev.parlor.platform.settings.IpAddresses;
import dev.parlor.platform.settings.Settings;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.security.web.util.matcher.IpAddressMatcher;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Shows a request as its visitor sent it, with the address and scheme that a trusted proxy reports. Tomcat's
 * {@code RemoteIpValve} takes a forwarded entry as it is written, so "203.0.113.7:51000" would be a new address to the
 * limits with each connection, and "unknown" would be an address too. Nor does it know the public address's scheme.
 */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class ProxyFilter extends OncePerRequestFilter {
    private static final String FOR = "X-Forwarded-For";
    private static final String PROTO = "X-Forwarded-Proto";
    /** Some proxies add the visitor's port, and the JDK adds a zone. */
    private static final Pattern AROUND_ADDRESS = Pattern.compile("^\\[|\\](:\\d+)?$|(?<=\\.\\d{1,3}):\\d+$|%.*");

    private static final Logger LOG = LoggerFactory.getLogger(ProxyFilter.class);

    private final List<IpAddressMatcher> proxies;
    private final Optional<String> httpsHost;
    private final AtomicBoolean hasWarned = new AtomicBoolean();

    ProxyFilter(Settings settings) {
        proxies = settings.proxies();
        httpsHost = settings.httpsHost();
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String address = request.getRemoteAddr();
        String host = Hosts.of(request.getHeader(HttpHeaders.HOST));
        boolean isToHttpsHost = httpsHost.filter(host::equals).isPresent();
        boolean secure = request.isSecure() || isToHttpsHost;
        if (request.getHeader(FOR) != null || request.getHeader(PROTO) != null) {
            Optional<InetAddress> proxy = read(address).filter(this::isTrusted);
            if (proxy.isPresent() && isToHttpsHost && isPageByHttp(request)) {
                String query = request.getQueryString();
                response.sendRedirect("https://" + host + request.getRequestURI() + (query == null ? "" : "?" + query));
                return;
            } else if (proxy.isPresent()) {
                address = visitor(proxy.get(), values(request, FOR)).getHostAddress();
                secure |= cameBy("https", request);
            } else if (!hasWarned.getAndSet(true)) {
                LOG.warn(
                        "Forwarded headers from {} are ignored. If that is your proxy, add it to parlor.trusted-proxies",
                        address);
            }
        }
        boolean changed = secure != request.isSecure() || !address.equals(request.getRemoteAddr());
        chain.doFilter(changed ? new ForwardedRequest(request, address, secure) : request, response);
    }

    /**
     * Behind a second proxy, one may report HTTP for a visitor who came by HTTPS. Browsers send {@code Sec-Fetch-Site} only by
     * HTTPS, which keeps such a visitor from being redirected for ever.
     */
    private static boolean isPageByHttp(HttpServletRequest request) {
        return cameBy("http", request) && request.getHeader("Sec-Fetch-Site") == null && Pages.isAskedFor(request);
    }

    private static boolean cameBy(String scheme, HttpServletRequest request) {
        return values(request, PROTO).stream().limit(1).anyMatch(scheme::equalsIgnoreCase);
    }

    /** Each proxy appends its client's address. Entries left of the last untrusted address may be forged. */
    private InetAddress visitor(InetAddress proxy, List<String> hops) {
        InetAddress visitor = proxy;
        for (int index = hops.size() - 1; index >= 0 && isTrusted(visitor); index--) {
            Optional<InetAddress> hop = read(hops.get(index));
            if (hop.isEmpty()) {
                break;
            }
            visitor = hop.get();
        }
        return visitor;
    }

    private boolean isTrusted(InetAddress address) {
        return proxies.stream().anyMatch(range -> range.matches(address.getHostAddress()));
    }

    private static Optional<InetAddress> read(String text) {
        return IpAddresses.parse(AROUND_ADDRESS.matcher(text).replaceAll(""));
    }

    private static List<String> values(HttpServletRequest request, String header) {
        return Collections.list(request.getHeaders(header)).stream()
                .flatMap(line -> Stream.of(line.split(",", -1)))
                .map(String::strip)
                .toList();
    }

    private static final class ForwardedRequest extends HttpServletRequestWrapper {
        private final String address;
        private final boolean secure;

        ForwardedRequest(HttpServletRequest request, String address, boolean secure) {
            super(request);
            this.address = address;
            this.secure = secure;
        }

        @Override
        public String getRemoteAddr() {
            return address;
        }

        @Override
        public boolean isSecure() {
            return secure;
        }

        @Override
        public String getScheme() {
            return secure ? "https" : "http";
        }

        @Override
        public StringBuffer getRequestURL() {
            StringBuffer url = super.getRequestURL();
            return url.replace(0, url.indexOf(":"), getScheme());
        }
    }
}
