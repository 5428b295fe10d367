package dev.parlor.games.sliding;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * The mean of some attempts in a row without the best and the worst, to the nearest millisecond. A second failed
 * attempt voids it. Lists of attempts are of one player and size, oldest first.
 */
public enum Average {
    OF_5(5),
    OF_12(12);

    private final int size;

    Average(int size) {
        this.size = size;
    }

    /** How many attempts it takes. */
    public int size() {
        return size;
    }

    /** That of the latest attempts; empty if they are too few, or it is void. */
    public OptionalLong latest(List<Attempt> attempts) {
        if (attempts.size() < size) {
            return OptionalLong.empty();
        }
        long[] times = attempts.subList(attempts.size() - size, attempts.size()).stream()
                .flatMapToLong(attempt -> attempt.timeMs().stream())
                .sorted()
                .toArray();
        if (times.length < size - 1) {
            return OptionalLong.empty();
        }
        long sum = Arrays.stream(times, 1, size - 1).sum();
        return OptionalLong.of(Math.round((double) sum / (size - 2)));
    }

    /** The lowest that there has been. */
    public OptionalLong best(List<Attempt> attempts) {
        return IntStream.rangeClosed(size, attempts.size())
                .mapToObj(end -> latest(attempts.subList(0, end)))
                .flatMapToLong(OptionalLong::stream)
                .min();
    }
}
