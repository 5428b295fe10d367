package dev.parlor.games.marks.gomoku;
import java.util.function.IntFunction;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The expert's weights, by the features of {@link Evaluation}. {@code SelfPlayTuner}, among the tests, writes the tuned ones.
 *
 * @param moving what an empty point is worth to the side to move
 * @param waiting what one is worth to the other side
 * @param attack how promising a move is for what it makes
 * @param defence how promising it is for what it takes away
 * @param nearness how promising it is for each stone near it
 */
record Weights(List<Integer> moving, List<Integer> waiting, List<Integer> attack, List<Integer> defence, int tempo, int nearness) {
    static final Weights TUNED = read("""
            0 20 20 40 140 160 180 480 520 560 2200 6000 0 0 7
            0 7 7 0 7 7 13 0 7 7 13 47 0 7 7
            13 47 53 0 7 7 13 47 53 60 0 7 7 13 47
            53 60 160 0 7 7 13 47 53 60 160 173 0 7 7
            13 47 53 60 160 173 187 0 7 7 13 47 53 60 160
            173 187 733 0 7 7 13 47 53 60 160 173 187 733 2000
            0 16 16 32 112 128 144 384 416 448 1760 4800 0 0 5
            0 5 5 0 5 5 11 0 5 5 11 37 0 5 5
            11 37 43 0 5 5 11 37 43 48 0 5 5 11 37
            43 48 128 0 5 5 11 37 43 48 128 139 0 5 5
            11 37 43 48 128 139 149 0 5 5 11 37 43 48 128
            139 149 587 0 5 5 11 37 43 48 128 139 149 587 1600
            0 6 6 12 42 48 54 144 156 168 660 1800 0 0 2
            0 2 2 0 2 2 4 0 2 2 4 14 0 2 2
            4 14 16 0 2 2 4 14 16 18 0 2 2 4 14
            16 18 48 0 2 2 4 14 16 18 48 52 0 2 2
            4 14 16 18 48 52 56 0 2 2 4 14 16 18 48
            52 56 220 0 2 2 4 14 16 18 48 52 56 220 600
            0 4 4 8 28 32 36 96 104 112 440 1200 0 0 1
            0 1 1 0 1 1 3 0 1 1 3 9 0 1 1
            3 9 11 0 1 1 3 9 11 12 0 1 1 3 9
            11 12 32 0 1 1 3 9 11 12 32 35 0 1 1
            3 9 11 12 32 35 37 0 1 1 3 9 11 12 32
            35 37 147 0 1 1 3 9 11 12 32 35 37 147 400
            0 2
            """);

    static Weights read(String numbers) {
        return of(Pattern.compile("\\s+").splitAsStream(numbers.strip()).map(Integer::valueOf).toList());
    }

    /** In the order of the components. */
    static Weights of(List<Integer> all) {
        int size = Evaluation.FEATURES;
        IntFunction<List<Integer>> part = index -> all.subList(index * size, (index + 1) * size);
        return new Weights(part.apply(0), part.apply(1), part.apply(2), part.apply(3), all.get(4 * size), all.get(4 * size + 1));
    }
}
