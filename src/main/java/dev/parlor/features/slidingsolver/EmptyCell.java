package dev.parlor.features.slidingsolver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a blank that is written as nothing, as in a spreadsheet or a drawn grid: by the room that is left for it. */
final class EmptyCell {
    private static final List<String> DIVIDERS = List.of("|", "｜", "\t", ",", "，", ";", "；");

    private EmptyCell() {}

    /** How many words come before it, if there is just one such place between these two counts. */
    static Optional<Integer> find(String text, int from, int to) {
        // For each line: what comes before its first word, between its words, and after its last.
        List<List<String>> lines = Stream.of(text.split("\\R", -1))
                .map(line -> List.of(BoardText.WORD.split(line, -1)))
                .filter(gaps -> gaps.size() > 1)
                .toList();
        List<String> inner = lines.stream()
                .flatMap(gaps -> gaps.subList(1, gaps.size() - 1).stream())
                .toList();
        String divider = DIVIDERS.stream()
                .filter(sign ->
                        2 * inner.stream().filter(gap -> gap.contains(sign)).count() > inner.size())
                .findFirst()
                .orElse(" ");
        // One more space may be a typing mistake. A cell takes two: its own, and the one beside it.
        int cellWidth = divider.equals(" ") ? 2 : 1;
        int usual = median(inner.stream(), divider);
        int usualLead = median(lines.stream().map(gaps -> gaps.get(0)), divider);
        int usualTail = median(lines.stream().map(gaps -> gaps.get(gaps.size() - 1)), divider);

        var places = new ArrayList<Integer>();
        int before = 0;
        for (List<String> gaps : lines) {
            int last = gaps.size() - 1;
            for (int gap = 0; gap <= last && before < to && before + last > from; gap++) {
                int room = width(gaps.get(gap), divider) - (gap == 0 ? usualLead : gap == last ? usualTail : usual);
                if (room >= cellWidth && before + gap >= from && before + gap <= to) {
                    places.add(before + gap);
                }
            }
            before += last;
        }
        return places.size() == 1 ? Optional.of(places.get(0)) : Optional.empty();
    }

    /** The lower one, where there are two. */
    private static int median(Stream<String> gaps, String divider) {
        int[] widths = gaps.mapToInt(gap -> width(gap, divider)).sorted().toArray();
        return IntStream.of(widths)
                .skip(Math.max(0, widths.length - 1) / 2)
                .findFirst()
                .orElse(0);
    }

    /** What follows a closing bracket is outside the row. */
    private static int width(String gap, String divider) {
        return (int) gap.chars()
                .takeWhile(sign -> Character.getType(sign) != Character.END_PUNCTUATION)
                .filter(sign -> sign == divider.charAt(0))
                .count();
    }
}
