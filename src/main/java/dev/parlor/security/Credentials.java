package dev.parlor.security;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.web.util.WebUtils;

/** The places where a request may carry a token. */
public final class Credentials {
    private static final String COOKIE = "parlor_token";
    private static final String BEARER = "Bearer";
    private static final String BEARER_PROTOCOL = "bearer.";

    /** The longest that browsers allow. Each page renews it. */
    private static final Duration COOKIE_LIFE = Duration.ofDays(400);

    private Credentials() {}

    /** From the header, or from a subprotocol, which is all that a browser can set on a socket. */
    static Optional<String> bearerToken(HttpServletRequest request) {
        String authorization = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (authorization != null && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return Optional.of(authorization.substring(BEARER.length()).strip());
        }
        return Optional.ofNullable(request.getHeader("Sec-WebSocket-Protocol")).stream()
                .flatMap(protocols -> Arrays.stream(protocols.split(",")))
                .map(String::strip)
                .filter(protocol -> protocol.startsWith(BEARER_PROTOCOL))
                .map(protocol -> protocol.substring(BEARER_PROTOCOL.length()))
                .findFirst();
    }

    /** The token in the cookie that the response sets, or else in the one that came with the request. */
    public static Optional<String> cookieToken(HttpServletRequest request) {
        return Optional.ofNullable((String) request.getAttribute(COOKIE))
                .or(() ->
                        Optional.ofNullable(WebUtils.getCookie(request, COOKIE)).map(Cookie::getValue));
    }

    public static void setCookie(String token, HttpServletRequest request, HttpServletResponse response) {
        request.setAttribute(COOKIE, token);
        var cookie = ResponseCookie.from(COOKIE, token)
                .path("/")
                .httpOnly(true)
                .sameSite("Lax")
                .secure(request.isSecure())
                .maxAge(COOKIE_LIFE);
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.build().toString());
    }
}
