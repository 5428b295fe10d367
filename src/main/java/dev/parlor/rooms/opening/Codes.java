package dev.parlor.rooms.opening;

import dev.parlor.platform.storage.Ids;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;

/** The five characters that stand for an invitation or a party. */
public final class Codes {
    /** No vowels, so that no word comes up, and nothing that passes for another character, as S for 5 or B for 8. */
    private static final String ALPHABET = "23456789CDFGHJKMNPQRTVWX";

    private static final int LENGTH = 5;

    private Codes() {}

    public static String next() {
        return Ids.random(ALPHABET, LENGTH);
    }

    /** Reads a code as people type it: in any case or width, with spaces or dashes, and with look-alike letters. */
    public static Optional<String> read(String typed) {
        String code = Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]", "")
                .replace('S', '5')
                .replace('B', '8')
                .replace('Z', '2');
        return code.matches("[A-Z0-9]{" + LENGTH + "}") ? Optional.of(code) : Optional.empty();
    }
}
