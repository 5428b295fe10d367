package dev.parlor.features.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.platform.http.Problem;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.settings.Settings;
import dev.parlor.players.identity.Digests;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.security.MessageDigest;
import java.time.Clock;
import java.time.Duration;
import java.util.Set;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseCookie;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.util.WebUtils;

/** Lets only the host into the admin routes, and makes them not exist while no password is set. */
@Configuration(proxyBeanMethods = false)
class AdminGate implements WebMvcConfigurer, HandlerInterceptor {
    private static final String COOKIE = "parlor_admin";
    private static final Duration LIFE = Duration.ofHours(12);
    private static final Set<String> OPEN_PATHS = Set.of("/admin", "/api/admin/sign-in");

    private final JdbcClient jdbc;
    private final Limits limits;
    private final Clock clock;
    private final String password;

    AdminGate(JdbcClient jdbc, Limits limits, Clock clock, Settings settings) {
        this.jdbc = jdbc;
        this.limits = limits;
        this.clock = clock;
        this.password = settings.adminPassword();
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/admin/**", "/api/admin/**");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (password.isBlank()) {
            throw Problem.notFound("there is no admin page, since parlor.admin-password is not set");
        } else if (!OPEN_PATHS.contains(request.getRequestURI()) && !isSignedIn(request)) {
            throw new Problem(HttpStatus.FORBIDDEN, "not-admin", "sign in with POST /api/admin/sign-in first");
        }
        return true;
    }

    boolean isSignedIn(HttpServletRequest request) {
        return jdbc.sql("SELECT 1 FROM admin_token WHERE hash = ? AND expires_at > ?")
                .params(hashOfCookie(request), clock.millis())
                .query(Integer.class)
                .optional()
                .isPresent();
    }

    void checkPassword(String typed, HttpServletRequest request) {
        Problem.unlessAllowed(limits, Rate.ADMIN_SIGN_INS, request.getRemoteAddr());
        if (!MessageDigest.isEqual(typed.getBytes(UTF_8), password.getBytes(UTF_8))) {
            throw new Problem(HttpStatus.FORBIDDEN, "wrong-password", "the password is wrong");
        }
        limits.giveBack(Rate.ADMIN_SIGN_INS, request.getRemoteAddr());
    }

    /** For a group commit's transaction. */
    void admit(String token) {
        jdbc.sql("DELETE FROM admin_token WHERE expires_at <= ?")
                .param(clock.millis())
                .update();
        jdbc.sql("INSERT INTO admin_token (hash, expires_at) VALUES (?, ?)")
                .params(hash(token), clock.millis() + LIFE.toMillis())
                .update();
    }

    /** For a group commit's transaction. */
    void dismiss(String tokenHash) {
        jdbc.sql("DELETE FROM admin_token WHERE hash = ?").param(tokenHash).update();
    }

    String hashOfCookie(HttpServletRequest request) {
        Cookie cookie = WebUtils.getCookie(request, COOKIE);
        return cookie == null ? "" : hash(cookie.getValue());
    }

    static void setCookie(String token, HttpServletRequest request, HttpServletResponse response) {
        var cookie = ResponseCookie.from(COOKIE, token)
                .path("/")
                .httpOnly(true)
                .sameSite("Strict")
                .secure(request.isSecure());
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.build().toString());
    }

    /** With the password in it, so that a new password signs everyone out. */
    private String hash(String token) {
        return Digests.sha256(token + ":" + password);
    }
}
