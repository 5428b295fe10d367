package dev.parlor.players.security;

import dev.parlor.platform.storage.Ids;
import dev.parlor.players.identity.Digests;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.security.web.csrf.CsrfTokenRepository;
import org.springframework.security.web.csrf.DefaultCsrfToken;

/** Derives the CSRF token from the player's cookie: it needs no session, and a page left open for weeks still works. */
record DerivedCsrfTokens(Credentials credentials) implements CsrfTokenRepository {
    @Override
    public CsrfToken generateToken(HttpServletRequest request) {
        String secret = credentials.cookieToken(request).orElseGet(Ids::secret);
        return new DefaultCsrfToken("X-CSRF-Token", "_csrf", Digests.sha256("csrf:" + secret));
    }

    @Override
    public CsrfToken loadToken(HttpServletRequest request) {
        return generateToken(request);
    }

    @Override
    public void saveToken(@Nullable CsrfToken token, HttpServletRequest request, HttpServletResponse response) {
        // There is nothing to keep.
    }
}
