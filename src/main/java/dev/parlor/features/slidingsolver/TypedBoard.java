package dev.parlor.features.slidingsolver;

import static dev.parlor.features.slidingsolver.BoardText.CLOSING_BRACKETS;
import static dev.parlor.features.slidingsolver.BoardText.LINE_BREAKS;
import static dev.parlor.features.slidingsolver.BoardText.ROW_ENDS;
import static dev.parlor.features.slidingsolver.BoardText.SLASHES;

import dev.parlor.games.sliding.Checked;
import dev.parlor.games.sliding.Flaw;
import dev.parlor.games.sliding.Tiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a board as people type or paste it. */
public final class TypedBoard {
    public static final int MAX_CHARS = 4096;

    /** What may end a row, in the order tried: "1;2;3" can be a row or three, and JSON may have a number a line. */
    private static final List<Pattern> ROW_DIVIDERS = Stream.of(
                    ROW_ENDS, LINE_BREAKS, CLOSING_BRACKETS, LINE_BREAKS + SLASHES)
            .map(characters -> Pattern.compile("[" + characters + "]"))
            .toList();

    private static final Pattern CELL = Pattern.compile(
            "(?:(\\p{Nd}{1,9})|" + BoardText.BLANK_SIGN
                    + "+|-1|[be]|blank|empty|gap|space|null|none|nil|nan|空格|空白)(?:[.．]0*)?",
            Pattern.CASE_INSENSITIVE);

    /** As in "3", "3 3" or "3x3", on the first line that is not empty. */
    private static final Pattern SIZE =
            Pattern.compile("\\A\\s*+(\\p{Nd}{1,2})(?:(?:\\h*+[xX×*,]\\h*+|\\h++)(\\p{Nd}{1,2}))?[\\h,;]*+(?=\\R)");

    private static final Pattern LINE_BREAK = Pattern.compile("\\R");
    private static final int MOST_CHARS_QUOTED = 20;

    private TypedBoard() {}

    public static Checked read(String typed) {
        if (typed.length() > MAX_CHARS) {
            return Flaw.Kind.TOO_LONG.with(MAX_CHARS);
        }
        String text = BoardText.withoutDrawing(typed);
        return belowSize(text).orElseGet(() -> readCells(BoardText.spread(text)));
    }

    /** A first line is a size, and no row, if its numbers come again below it. */
    private static Optional<Checked> belowSize(String text) {
        Matcher size = SIZE.matcher(text);
        if (!size.find()) {
            return Optional.empty();
        }
        String rest = BoardText.spread(size.replaceFirst(line -> line.group().replaceAll("\\V", "")));
        List<Integer> numbers = numbersIn(rest);
        int rows = valueOf(size.group(1));
        int cols = size.group(2) == null ? rows : valueOf(size.group(2));
        if (Math.min(rows, cols) < Tiles.MIN_SIDE || !numbers.containsAll(List.of(rows, cols))) {
            return Optional.empty();
        }
        boolean fillsOneList = numbers.size() == rows * cols && rowLengths(rest).isEmpty();
        Checked checked =
                unreadableIn(rest).orElseGet(() -> fillsOneList ? check(rows, cols, numbers) : readCells(rest));
        // Contests also give the number of tiles, as in "8" for the 8-puzzle.
        boolean differs = checked instanceof Tiles tiles
                && tiles.cells() != rows * cols
                && !(size.group(2) == null && tiles.cells() == rows + 1);
        return Optional.of(differs ? Flaw.Kind.WRONG_SIZE.with(rows, cols, ((Tiles) checked).cells()) : checked);
    }

    private static Checked readCells(String text) {
        return unreadableIn(text).orElseGet(() -> {
            List<Integer> numbers = numbersIn(text);
            List<Integer> lengths = rowLengths(text);
            return numbers.isEmpty()
                    ? Flaw.Kind.EMPTY.with()
                    : withEmptyCell(text, numbers, lengths).orElseGet(() -> arrange(numbers, lengths));
        });
    }

    /** For a board that lacks only its blank, in a row that is one short and has room for it. */
    private static Optional<Checked> withEmptyCell(String text, List<Integer> numbers, List<Integer> lengths) {
        int cells = numbers.size() + 1;
        int cols = lengths.stream().max(Integer::compare).orElse((int) Math.round(Math.sqrt(cells)));
        int rows = lengths.isEmpty() ? cols : lengths.size();
        if (rows * cols != cells || numbers.contains(Tiles.BLANK) || numbers.contains(cells)) {
            return Optional.empty();
        }
        int from = lengths.isEmpty() ? 0 : lengths.indexOf(cols - 1) * cols;
        int to = lengths.isEmpty() ? numbers.size() : from + cols - 1;
        return EmptyCell.find(text, from, to).map(cell -> {
            var filled = new ArrayList<>(numbers);
            filled.add(cell, Tiles.BLANK);
            return check(rows, cols, filled);
        });
    }

    private static List<Integer> numbersIn(String text) {
        return BoardText.words(text)
                .map(word -> CELL.matcher(word.group()))
                .filter(Matcher::matches)
                .map(cell -> cell.group(1) == null ? Tiles.BLANK : valueOf(cell.group(1)))
                .toList();
    }

    private static Optional<Checked> unreadableIn(String text) {
        return BoardText.words(text)
                .filter(word -> !CELL.matcher(word.group()).matches())
                .findFirst()
                .map(word -> unreadable(word.group(), text.substring(0, word.start())));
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
                        .map(row -> (int) BoardText.words(row).count())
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

    /** A mistyped cell can make a row too long or too short, so it is reported before the length. */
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
