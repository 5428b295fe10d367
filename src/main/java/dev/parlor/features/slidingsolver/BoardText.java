package dev.parlor.features.slidingsolver;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of a typed board, and the drawing round them. Every line keeps its number. */
final class BoardText {
    static final String LINE_BREAKS = "\\v";
    static final String CLOSING_BRACKETS = "\\p{Pe}";
    static final String SLASHES = "/／\\\\＼;；|｜。";
    static final String ROW_ENDS = LINE_BREAKS + CLOSING_BRACKETS + SLASHES;

    /** The last two are the marks that make an emoji of a digit. */
    private static final String GAPS = "\\s\\p{Z}\\p{Cf}\\p{Ps}\\p{Pi}\\p{Pf},，、､\"'＂＇`>\\uFE0F\\u20E3";

    static final Pattern WORD = Pattern.compile("[^" + GAPS + ROW_ENDS + "]+");
    static final String BLANK_SIGN = "[_＿xXｘＸ×oO〇*＊.．·•#＃?？@∅\\p{Pd}−空]";

    /** As in "Input: board = ". */
    private static final Pattern LABEL = Pattern.compile("(?m)^(?:\\p{L}[\\p{L}_ ]{0,30}+[:：=] *+){1,3}");

    private static final Pattern CODE_FENCE = Pattern.compile("(?m)^```\\p{Alpha}*+$");

    /** A few underscores on a line of their own are the blank of a list. */
    private static final Pattern RULE = Pattern.compile(
            "(?m)^\\h*+(?![|\\h]*+_{1,6}\\.?[|\\h]*+$)(?=\\S.+\\S)[-+=|:_*#~.‾¯—\\h\\u2500-\\u257F]++$");

    private static final Pattern UPRIGHT = Pattern.compile("[│┃║┆┊¦]");
    private static final Pattern EMPTY_BOX =
            Pattern.compile("\\[ +]|[■□▢▪▫◻◼◽◾⬛⬜█░\\x{1F532}\\x{1F533}\\x{1F7E5}-\\x{1F7EB}]+");

    private static final Pattern RUN = Pattern.compile("(?:\\p{Nd}|" + BLANK_SIGN + "){2,10}");
    private static final Pattern HEX_RUN = Pattern.compile("(?:\\p{XDigit}|" + BLANK_SIGN + "){16}");
    private static final Pattern FULL_STOP = Pattern.compile("(?<=\\p{Nd})\\.\\s*+\\z");
    private static final int FEWEST_CELLS = 4;

    private BoardText() {}

    static String withoutDrawing(String typed) {
        String text = typed.replace("\uFEFF", "");
        for (Pattern drawing : List.of(CODE_FENCE, LABEL, RULE)) {
            text = drawing.matcher(text).replaceAll("");
        }
        return EMPTY_BOX.matcher(UPRIGHT.matcher(text).replaceAll("|")).replaceAll("[_]");
    }

    /** Parts cells that are run together, as in "123 046 758", or in hexadecimal for a 4x4. Each word is then a row. */
    static String spread(String text) {
        List<String> words = words(text.contains("0") ? FULL_STOP.matcher(text).replaceFirst("") : text)
                .map(MatchResult::group)
                .toList();
        String all = String.join("", words);
        // Padded numbers, as in "01 02 03 00", are told by their repeated zeros.
        boolean noTiles = words.size() < FEWEST_CELLS || all.chars().distinct().count() == all.length();
        boolean runs = (RUN.matcher(all).matches() || HEX_RUN.matcher(all).matches())
                && all.length() >= FEWEST_CELLS
                && words.stream().allMatch(word -> word.length() > 1);
        return noTiles && runs ? words.stream().map(BoardText::spreadRow).collect(Collectors.joining("\n")) : text;
    }

    static Stream<MatchResult> words(String text) {
        return WORD.matcher(text).results();
    }

    private static String spreadRow(String word) {
        return word.chars()
                .mapToObj(sign -> Character.digit(sign, 16) < 0 ? "_" : String.valueOf(Character.digit(sign, 16)))
                .collect(Collectors.joining(" "));
    }
}
