package dev.parlor.ranking.boards;

import java.util.Comparator;

/** The standings of one board in one period, which {@link Period#span} names. */
public record Ladder(String board, String span) implements Comparable<Ladder> {
    private static final Comparator<Ladder> ORDER =
            Comparator.comparing(Ladder::board).thenComparing(Ladder::span);

    @Override
    public int compareTo(Ladder other) {
        return ORDER.compare(this, other);
    }
}
