package dev.parlor.solver;

import dev.parlor.games.sliding.Checked;
import dev.parlor.games.sliding.Flaw;
import dev.parlor.games.sliding.Tiles;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a board as people type or paste it. */
public final class TypedBoard {
    public static final int MAX_CHARS = 4096;

    private static final String LINE_BREAKS = "\\v";
    private static final String CLOSING_BRACKETS = "\\p{Pe}";
    private static final String SLASHES = "/／\\\\＼;；|｜。";
    private static final String GAPS = "\\s\\p{Z}\\p{Cf}\\p{Ps}\\p{Pi}\\p{Pf},，、､\"'＂＇`";
    private static final String ROW_ENDS = LINE_BREAKS + CLOSING_BRACKETS + SLASHES;

    /** What may end a row, in the order tried: "1;2;3" can be a row or three, and JSON may have a number a line. */
    private static final List<Pattern> ROW_DIVIDERS = Stream.of(
                    ROW_ENDS, LINE_BREAKS, CLOSING_BRACKETS, LINE_BREAKS + SLASHES)
            .map(characters -> Pattern.compile("[" + characters + "]"))
            .toList();

    private static final Pattern WORD = Pattern.compile("[^" + GAPS + ROW_ENDS + "]+");
    private static final Pattern CELL = Pattern.compile("(?:(\\p{Nd}{1,9})|[_＿]+)(?:[.．]0*)?");
    private static final Pattern LINE_BREAK = Pattern.compile("\\R");
    private static final int MOST_CHARS_QUOTED = 20;

    private TypedBoard() {}

    public static Checked read(String text) {
        if (text.length() > MAX_CHARS) {
            return Flaw.Kind.TOO_LONG.with(MAX_CHARS);
        }
        var numbers = new ArrayList<Integer>();
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            Matcher cell = CELL.matcher(word.group());
            if (!cell.matches()) {
                return unreadable(word.group(), text.substring(0, word.start()));
            }
            numbers.add(cell.group(1) == null ? Tiles.BLANK : valueOf(cell.group(1)));
        }
        return numbers.isEmpty() ? Flaw.Kind.EMPTY.with() : arrange(numbers, rowLengths(text));
    }

    private static int valueOf(String digits) {
        return digits.codePoints().reduce(0, (value, digit) -> 10 * value + Character.digit(digit, 10));
    }

    private static Flaw unreadable(String word, String before) {
        int[] quoted = word.codePoints().limit(MOST_CHARS_QUOTED).toArray();
        int line = 1 + (int) LINE_BREAK.matcher(before).results().count();
        return Flaw.Kind.UNREADABLE.with(new String(quoted, 0, quoted.length), line);
    }

    /** By the first divider that makes equal rows, else the first that makes rows at all; empty for a plain list. */
    private static List<Integer> rowLengths(String text) {
        List<List<Integer>> divisions = ROW_DIVIDERS.stream()
                .map(divider -> divider.splitAsStream(text)
                        .map(row -> (int) WORD.matcher(row).results().count())
                        .filter(length -> length > 0)
                        .toList())
                .filter(lengths -> lengths.size() > 1 && usualOf(lengths) > 1)
                .toList();
        return Stream.concat(divisions.stream().filter(lengths -> firstUneven(lengths) < 0), divisions.stream())
                .findFirst()
                .orElse(List.of());
    }

    private static Checked arrange(List<Integer> numbers, List<Integer> rowLengths) {
        if (rowLengths.isEmpty()) {
            return arrangeAsSquare(numbers);
        }
        int cols = usualOf(rowLengths);
        Checked checked = check(rowLengths.size(), cols, numbers);
        int uneven = firstUneven(rowLengths);
        if (uneven < 0 || (checked instanceof Flaw flaw && isSlipInOneNumber(flaw))) {
            return checked;
        }
        return Flaw.Kind.UNEVEN_ROWS.with(uneven + 1, rowLengths.get(uneven), cols);
    }

    private static Checked arrangeAsSquare(List<Integer> numbers) {
        int count = numbers.size();
        int side = Math.max(Tiles.MIN_SIDE, (int) Math.round(Math.sqrt(count)));
        boolean squareOrOneShort = count == side * side || count == side * side - 1;
        boolean wholeSet = numbers.stream().distinct().filter(n -> n <= count).count() == count;
        return wholeSet && !squareOrOneShort ? Flaw.Kind.UNKNOWN_SHAPE.with(count) : check(side, side, numbers);
    }

    private static Checked check(int rows, int cols, List<Integer> numbers) {
        int blank = numbers.contains(Tiles.BLANK) ? Tiles.BLANK : rows * cols;
        return Tiles.check(
                rows,
                cols,
                numbers.stream().map(n -> n == blank ? Tiles.BLANK : n).toList());
    }

    /** Such a slip explains a row's odd length better than the length explains the slip. */
    private static boolean isSlipInOneNumber(Flaw flaw) {
        return switch (flaw.kind()) {
            case DUPLICATE_TILE, DUPLICATE_BLANK, MISSING_TILE, MISSING_BLANK -> true;
            default -> false;
        };
    }

    private static int usualOf(List<Integer> lengths) {
        return (int)
                Math.round(lengths.stream().mapToInt(length -> length).average().orElseThrow());
    }

    private static int firstUneven(List<Integer> lengths) {
        int usual = usualOf(lengths);
        return lengths.stream().map(length -> length == usual).toList().indexOf(false);
    }
}
