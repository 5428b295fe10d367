package dev.parlor.games.marks.gomoku;

import java.util.List;
import java.util.function.IntFunction;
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
record Weights(
        List<Integer> moving,
        List<Integer> waiting,
        List<Integer> attack,
        List<Integer> defence,
        int tempo,
        int nearness) {
    static final Weights TUNED = read("""
            -5 11 -2 4 29 39 38 195 215 266 0 0 -12 -7 30
            5 -3 -2 8 -22 2 1 14 -24 9 4 104 20 18 -8
            34 171 240 9 -4 56 58 163 227 175 60 82 125 43 269
            339 165 149 16 -44 118 160 443 622 344 -653 -383 -5 51 274
            213 605 884 624 3949 3859 0 0 0 0 0 0 0 0 0
            0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
            0 15 0 5 23 44 39 188 195 250 792 0 -2 -5 31
            4 -1 0 8 3 -2 20 5 -29 6 13 93 2 -18 2
            16 144 219 12 8 47 74 152 204 139 40 42 104 109 241
            407 339 523 -36 -193 126 131 459 693 413 92 287 17 78 230
            225 653 752 638 1843 1947 1107 393 153 517 654 975 995 710 -13
            -694 312 -1139 0 0 0 0 0 0 0 0 0 0 0 0
            -94 -94 -59 -68 1 21 -1 78 96 119 0 0 -29 -30 -32
            -42 -34 -51 -35 -29 -40 -39 -41 -35 -40 -38 -22 -31 -22 -11
            -17 -12 1 -35 -24 -15 -29 -11 1 -11 -20 -28 10 11 75
            59 50 8 5 -4 61 35 85 56 52 -47 -14 5 -10 36
            16 63 38 28 108 74 0 0 0 0 0 0 0 0 0
            0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
            -87 -95 -65 -75 -37 -14 -25 61 63 115 160 0 -30 -24 -27
            -39 -23 -49 -35 -34 -44 -48 -29 -32 -44 -51 -45 -21 -20 -36
            -39 -35 -21 -34 -25 -28 -35 -26 -19 -16 -23 -29 -12 -13 8
            18 10 52 -11 -8 41 26 45 48 39 5 -15 -44 -49 -7
            -3 28 25 16 131 40 110 58 14 95 99 115 79 58 -15
            -8 -12 -2 0 0 0 0 0 0 0 0 0 0 0 0
            6097 5
            """);

    static Weights read(String numbers) {
        return of(Pattern.compile("\\s+")
                .splitAsStream(numbers.strip())
                .map(Integer::valueOf)
                .toList());
    }

    /** In the order of the components. */
    static Weights of(List<Integer> all) {
        int size = Evaluation.FEATURES;
        IntFunction<List<Integer>> part = index -> all.subList(index * size, (index + 1) * size);
        return new Weights(
                part.apply(0), part.apply(1), part.apply(2), part.apply(3), all.get(4 * size), all.get(4 * size + 1));
    }
}
