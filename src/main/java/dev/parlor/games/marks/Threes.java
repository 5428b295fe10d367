package dev.parlor.games.marks;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Lines of three on a 3x3 grid. A set of its cells is nine bits, with cell 0 the lowest. */
public final class Threes {
    public static final int ALL = 0777;

    // One octal digit a row, the bottom row first: three rows, three columns, two diagonals.
    public static final List<Integer> LINES = List.of(0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124);

    private static final boolean[] HAS_LINE = new boolean[ALL + 1];
    private static final int[] COMPLETING = new int[ALL + 1];
    private static final byte[] NTH = new byte[(ALL + 1) * 9];

    static {
        for (int cells = 0; cells <= ALL; cells++) {
            for (int line : LINES) {
                int missing = line & ~cells;
                HAS_LINE[cells] |= missing == 0;
                COMPLETING[cells] |= Integer.bitCount(missing) == 1 ? missing : 0;
            }
            for (int rest = cells, n = 0; rest != 0; rest &= rest - 1, n++) {
                NTH[cells * 9 + n] = (byte) Integer.numberOfTrailingZeros(rest);
            }
        }
    }

    private Threes() {}

    public static boolean hasLine(int cells) {
        return HAS_LINE[cells];
    }

    /** The cells, free or not, that would complete a line of these. */
    public static int completing(int cells) {
        return COMPLETING[cells];
    }

    /** The member of the set that has n members below it. */
    public static int nth(int cells, int n) {
        return NTH[cells * 9 + n];
    }

    public static int anyOf(int cells, RandomGenerator random) {
        return nth(cells, random.nextInt(Integer.bitCount(cells)));
    }

    /** The cells of each line that either side has completed. */
    public static List<List<Integer>> completeLines(int crosses, int noughts) {
        return LINES.stream()
                .filter(line -> (crosses & line) == line || (noughts & line) == line)
                .map(line -> IntStream.range(0, 3).mapToObj(n -> nth(line, n)).toList())
                .toList();
    }
}
