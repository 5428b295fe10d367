package dev.parlor.ranking.results;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/**
 * The mean of some attempts in a row without the best and the worst, to the nearest millisecond. A second failed
 * attempt voids it. Lists are of one player's times on one board, oldest first; a failed attempt has none.
 */
enum Average {
    OF_5(5),
    OF_12(12);

    private final int size;

    Average(int size) {
        this.size = size;
    }

    /** How many attempts it takes. */
    int size() {
        return size;
    }

    /** That of the latest attempts; empty if they are too few, or it is void. */
    OptionalLong latest(List<OptionalLong> attempts) {
        if (attempts.size() < size) {
            return OptionalLong.empty();
        }
        long[] times = attempts.subList(attempts.size() - size, attempts.size()).stream()
                .flatMapToLong(OptionalLong::stream)
                .sorted()
                .toArray();
        if (times.length < size - 1) {
            return OptionalLong.empty();
        }
        long sum = Arrays.stream(times, 1, size - 1).sum();
        return OptionalLong.of(Math.round((double) sum / (size - 2)));
    }
}
