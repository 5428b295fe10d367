package dev.parlor.features.slingshotworkshop;

import dev.parlor.games.slingshot.level.LevelFault.Kind;
import dev.parlor.players.identity.Names;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** A level's name is someone's text: one visible line of bounded length. */
final class LevelNames {
    static final String UNNAMED = "Untitled";

    private static final int MAX_LENGTH = 60;
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    /** Controls, direction marks and half surrogates. Joiners stay, since they are spelling in some scripts. */
    private static final Pattern HIDDEN = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Cf}&&[^\\u180E\\u200C\\u200D]]");

    private LevelNames() {}

    static String clean(String typed) {
        String line = HIDDEN.matcher(SPACES.matcher(typed).replaceAll(" ")).replaceAll("");
        String name = Normalizer.normalize(line, Normalizer.Form.NFC).strip();
        int length = name.codePointCount(0, name.length());
        if (length > MAX_LENGTH) {
            throw Kind.LONG_NAME.saying(
                    "name has " + length + " characters, but the limit is " + MAX_LENGTH, length, MAX_LENGTH);
        }
        return Names.showsSomething(name) ? name : UNNAMED;
    }
}
