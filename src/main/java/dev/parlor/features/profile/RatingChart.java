package dev.parlor.features.profile;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A line through a player's ratings, one step a game, in a box of 100 by 100 that the page stretches.
 *
 * @param points for an SVG polyline
 */
public record RatingChart(int lowest, int highest, int first, int last, String points) {
    private static final int ROUND_TO = 50;

    static RatingChart of(List<Profile.Rating> ratings) {
        int[] values = ratings.stream().mapToInt(Profile.Rating::rating).toArray();
        int lowest = Math.floorDiv(Arrays.stream(values).min().orElseThrow() - 1, ROUND_TO) * ROUND_TO;
        int highest = (Math.floorDiv(Arrays.stream(values).max().orElseThrow(), ROUND_TO) + 1) * ROUND_TO;
        String points = IntStream.range(0, values.length)
                .mapToObj(index -> String.format(
                        Locale.ROOT,
                        "%.1f,%.1f",
                        100.0 * index / (values.length - 1),
                        100.0 * (highest - values[index]) / (highest - lowest)))
                .collect(Collectors.joining(" "));
        return new RatingChart(lowest, highest, values[0], values[values.length - 1], points);
    }
}
