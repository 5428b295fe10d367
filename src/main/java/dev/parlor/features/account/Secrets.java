package dev.parlor.features.account;

import static java.util.Objects.requireNonNull;

import dev.parlor.platform.http.Problem;
import dev.parlor.platform.storage.Ids;
import dev.parlor.players.identity.Digests;
import java.text.Normalizer;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;

/** Passwords and recovery codes, as people type them and as they are stored. */
final class Secrets {
    private static final int SHORTEST_PASSWORD = 8;
    private static final int LONGEST_PASSWORD = 128;
    /** Crockford's base 32, which leaves out the letters that look like digits. */
    private static final String CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final PasswordEncoder ENCODER = PasswordEncoderFactories.createDelegatingPasswordEncoder();

    private Secrets() {}

    static String hashOfNewPassword(String password) {
        int length = password.codePointCount(0, password.length());
        if (length < SHORTEST_PASSWORD || length > LONGEST_PASSWORD) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST,
                    "password-length",
                    "a password has " + SHORTEST_PASSWORD + " to " + LONGEST_PASSWORD + " characters, but this has "
                            + length);
        }
        return requireNonNull(ENCODER.encode(digest(password)));
    }

    static boolean matches(String password, String hash) {
        return ENCODER.matches(digest(password), hash);
    }

    /** 100 random bits, in groups of five characters. */
    static String newRecoveryCode() {
        return Stream.generate(() -> Ids.random(CODE_ALPHABET, 5)).limit(4).collect(Collectors.joining("-"));
    }

    static String hashOfRecoveryCode(String typed) {
        return Digests.sha256(Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .replace('O', '0')
                .replaceAll("[IL]", "1")
                .replaceAll("[^0-9A-Z]", ""));
    }

    /** Bcrypt takes only 72 bytes, which is 24 Chinese characters; and two keyboards may encode one accent differently. */
    private static String digest(String password) {
        return Digests.sha256(Normalizer.normalize(password, Normalizer.Form.NFKC));
    }
}
