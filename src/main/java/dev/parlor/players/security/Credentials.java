package dev.parlor.players.security;

import dev.parlor.platform.http.Pages;
import dev.parlor.platform.storage.Ids;
import dev.parlor.platform.storage.SiteId;
import dev.parlor.players.identity.Tokens;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;

/** The places where a request may carry a token. */
@Component
public class Credentials {
    /** Every site once had this one name. It is still read, but never written, since it may hold another site's guest. */
    private static final String SHARED_COOKIE = "parlor_token";

    private static final String BEARER = "Bearer";
    private static final String BEARER_PROTOCOL = "bearer.";

    /** The longest that browsers allow. Each page renews it. */
    private static final Duration COOKIE_LIFE = Duration.ofDays(400);

    /** Browsers share cookies among the ports of a host, so each site has a name of its own. */
    private final String cookieName;

    private final Tokens tokens;

    Credentials(SiteId site, Tokens tokens) {
        cookieName = SHARED_COOKIE + "_" + site.value();
        this.tokens = tokens;
    }

    /**
     * A sign-on proxy may add a bearer token of its own to every request. One that is not in Parlor's format is passed over
     * beside a good cookie, and on a page, which gives a new visitor their cookie.
     */
    Optional<String> bearerToken(HttpServletRequest request) {
        List<String> sent = bearerTokens(request);
        return sent.stream()
                .filter(Ids::isSecret)
                .findFirst()
                .or(() -> sent.stream()
                        .findFirst()
                        .filter(foreign -> !Pages.isAskedFor(request)
                                && cookieToken(request).isEmpty()));
    }

    /** From the header, and from a subprotocol, which is all that a browser can set on a socket. */
    private static List<String> bearerTokens(HttpServletRequest request) {
        Stream<String> inHeader = Stream.ofNullable(request.getHeader(HttpHeaders.AUTHORIZATION))
                .filter(authorization -> authorization.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                .map(authorization -> authorization.substring(BEARER.length()).strip());
        Stream<String> inProtocol = Stream.ofNullable(request.getHeader("Sec-WebSocket-Protocol"))
                .flatMap(protocols -> Arrays.stream(protocols.split(",")))
                .map(String::strip)
                .filter(protocol -> protocol.startsWith(BEARER_PROTOCOL))
                .map(protocol -> protocol.substring(BEARER_PROTOCOL.length()));
        return Stream.concat(inHeader, inProtocol).toList();
    }

    /** The token in the cookie that the response sets, or else one that came with the request and is known here. */
    public Optional<String> cookieToken(HttpServletRequest request) {
        return Optional.ofNullable((String) request.getAttribute(cookieName))
                .or(() -> Stream.of(cookieName, SHARED_COOKIE)
                        .flatMap(name -> Stream.ofNullable(WebUtils.getCookie(request, name)))
                        .map(Cookie::getValue)
                        .filter(token -> tokens.playerOf(token).isPresent())
                        .findFirst());
    }

    public void setCookie(String token, HttpServletRequest request, HttpServletResponse response) {
        request.setAttribute(cookieName, token);
        var cookie = ResponseCookie.from(cookieName, token)
                .path("/")
                .httpOnly(true)
                .sameSite("Lax")
                .secure(request.isSecure())
                .maxAge(COOKIE_LIFE);
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.build().toString());
    }
}
