package dev.parlor.players.identity;

import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.storage.Ids;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.springframework.http.HttpStatus;

/** What may be a player's name. */
public final class Names {
    /** In characters as a reader counts them: a flag or an accented letter is one. */
    static final int MAX_LENGTH = 24;

    /** The longest emoji has 10. More can only be stacked accents. */
    private static final int MAX_CODE_POINTS_IN_CHARACTER = 10;

    /** Soft hyphens, zero-width spaces and byte order marks come along when text is pasted. */
    private static final Pattern PASTED_ALONG = Pattern.compile("[\\u00AD\\u200B\\u2060\\uFEFF]");

    private static final Pattern SPACES = Pattern.compile("\\p{Zs}+");

    /** Direction marks come along at the ends of right-to-left text. An override is not among them. */
    private static final String EDGE = "[\\p{javaWhitespace}\\u061C\\u200E\\u200F\\u202A-\\u202C\\u2066-\\u2069]";

    private static final Pattern EDGES = Pattern.compile("^" + EDGE + "++|(?<!" + EDGE + ")" + EDGE + "++\\z");

    /** Joiners are spelling in Persian and Indic scripts and in emoji, as U+180E is in Mongolian. Tags make some flags. */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\p{Cf}&&[^\\u180E\\u200C\\u200D\\x{E0020}-\\x{E007F}]]");

    /** Blank Braille, the stand-in for an object and the null notehead show nothing, but Unicode does not call them ignorable. */
    private static final String BLANKS = "\\u2800\\uFFFC\\x{1D159}";

    private static final UnicodeSet VISIBLE =
            new UnicodeSet("[^[:Z:][:M:][:Cf:][:Default_Ignorable_Code_Point:]" + BLANKS + "]").freeze();

    /** The dot of a dotted i is a mark of its own once the letter is taken apart. */
    private static final Pattern IGNORED = Pattern.compile("[" + BLANKS + "]|(?<=i)\\u0307++");

    /** Folding has made a space and an accent of the spacing acute, and of the Greek breathings. */
    private static final Pattern APOSTROPHES = Pattern.compile(
            "[`\\u02B9\\u02BB-\\u02BF\\u02C8\\u02CA\\u02CB\\u055A\\u05F3\\u2018\\u2019\\u201B\\u2032\\u2035\\uA78C]"
                    + "|(?:^| )[\\u0301\\u0313]");

    private static final Pattern CHARACTER = Pattern.compile("\\X");

    private static final Pattern UNSEEN =
            Pattern.compile("[\\p{Cc}\\p{Cf}\\u034F\\uFE00-\\uFE0F\\u115F\\u1160\\u2800\\u3164\\uFFA0]");
    private static final int NUMBER_DIGITS = 4;
    private static final Pattern NUMBER = Pattern.compile(" [0-9]{" + NUMBER_DIGITS + "}$");

    private Names() {}

    /** What two names share if they differ only in case, width, hidden characters, the kind of apostrophe or the dot of an i. */
    public static String key(String name) {
        String folded = Normalizer2.getNFKCCasefoldInstance().normalize(narrowKey(name));
        String apart = Normalizer2.getNFDInstance().normalize(folded);
        String plain =
                APOSTROPHES.matcher(IGNORED.matcher(apart).replaceAll("")).replaceAll("'");
        return SPACES.matcher(Normalizer2.getNFCInstance().normalize(plain))
                .replaceAll(" ")
                .strip();
    }

    /** Tells apart accounts that were made when only this had to differ, and that share a key. It must never change. */
    static String narrowKey(String name) {
        String plain = Normalizer.normalize(UNSEEN.matcher(name).replaceAll(""), Normalizer.Form.NFKC);
        // Going through upper case merges small letters that share a capital, such as the two Greek sigmas.
        String folded = plain.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
        return SPACES.matcher(folded).replaceAll(" ").strip();
    }

    /** With a random number. */
    static String numbered(String name) {
        return numbered(name, Ids.random("0123456789", NUMBER_DIGITS));
    }

    /** A long name is cut short for its number. */
    public static String numbered(String name, String number) {
        String start = CHARACTER
                .matcher(name)
                .results()
                .limit(MAX_LENGTH - 1L - number.length())
                .map(MatchResult::group)
                .collect(Collectors.joining());
        return start.strip() + " " + number;
    }

    static String withoutNumber(String name) {
        return NUMBER.matcher(name).replaceFirst("");
    }

    public static boolean showsSomething(String name) {
        return VISIBLE.containsSome(name);
    }

    public static String clean(String typed) {
        return clean(typed, MAX_LENGTH);
    }

    public static String clean(String typed, int maxLength) {
        String spaced =
                SPACES.matcher(PASTED_ALONG.matcher(typed).replaceAll("")).replaceAll(" ");
        String name =
                EDGES.matcher(Normalizer.normalize(spaced, Normalizer.Form.NFC)).replaceAll("");
        var forbidden = FORBIDDEN.matcher(name);
        if (forbidden.find()) {
            throw refused(
                    "name-has-control-character",
                    "a name has no control or direction-changing characters, but this has U+%04X"
                            .formatted(forbidden.group().codePointAt(0)));
        }
        if (!showsSomething(name)) {
            throw refused("name-empty", "a name needs at least one visible character");
        }
        List<String> characters =
                CHARACTER.matcher(name).results().map(MatchResult::group).toList();
        if (characters.size() > maxLength) {
            throw refused(
                    "name-too-long",
                    "a name has at most " + maxLength + " characters, but this has " + characters.size());
        }
        if (characters.stream().anyMatch(character -> character.codePoints().count() > MAX_CODE_POINTS_IN_CHARACTER)) {
            throw refused("name-too-long", "a character of this name has too many combining marks");
        }
        return name;
    }

    private static Problem refused(String code, String detail) {
        return new Problem(HttpStatus.BAD_REQUEST, code, detail);
    }
}
