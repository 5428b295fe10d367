package dev.parlor.platform.storage;

import java.security.SecureRandom;

/** Random identifiers and secrets. */
public final class Ids {
    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    private static final int TIME_DIGITS = 6;
    private static final int TICK_MS = 100;
    private static final int RANDOM_DIGITS = 10;
    private static final int SECRET_DIGITS = 43;
    private static final SecureRandom RANDOM = new SecureRandom();

    private Ids() {}

    /**
     * The tenth of a second, then 59 random bits. Rows made together are then neighbours in every index, so a commit rewrites a
     * few pages however large the table grows.
     */
    public static String next(long now) {
        var prefix = new StringBuilder();
        long ticks = now / TICK_MS;
        for (int digit = 0; digit < TIME_DIGITS; digit++, ticks /= DIGITS.length()) {
            prefix.insert(0, DIGITS.charAt((int) (ticks % DIGITS.length())));
        }
        return prefix + random(DIGITS, RANDOM_DIGITS);
    }

    /** 256 random bits. */
    public static String secret() {
        return random(DIGITS, SECRET_DIGITS);
    }

    /** Whether it has the form of a {@link #secret}. */
    public static boolean isSecret(String text) {
        return text.length() == SECRET_DIGITS && text.chars().allMatch(digit -> DIGITS.indexOf(digit) >= 0);
    }

    public static long randomLong() {
        return RANDOM.nextLong();
    }

    public static String random(String alphabet, int length) {
        var text = new char[length];
        for (int index = 0; index < length; index++) {
            text[index] = alphabet.charAt(RANDOM.nextInt(alphabet.length()));
        }
        return new String(text);
    }
}
