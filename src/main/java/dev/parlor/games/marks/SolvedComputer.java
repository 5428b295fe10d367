package dev.parlor.games.marks;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The house and the analysis of a game on 3x3 cells that is solved. A persona knows a result only if it is near enough to see. */
public abstract class SolvedComputer<M extends Marks<M>> extends MarkComputer<M> {

    private static final List<Integer> DIAGONALS = Threes.LINES.subList(6, 8);
    private static final double WHIM = 2.5;
    private static final double CERTAINTY = 10_000;

    private final List<Integer> sights;

    /** The sights are by {@link Persona}, in plies: 1 sees its own win, 2 the other's, 3 its own fork and 4 the other's. */
    protected SolvedComputer(List<Integer> ratings, List<Integer> sights) {
        super(ratings);
        this.sights = sights;
    }

    /** With best play, the plies from this move to the end, itself included: above 0 to a win, below to a loss, and 0 for a draw. */
    protected abstract int forecast(M marks, int cell);

    /** The quickest win or else a draw, or else the slowest loss, seeing so many plies ahead. Habit decides among what looks equal. */
    protected final int pickWithin(int sight, M marks, double attack, RandomGenerator random) {
        double[] whims = random.doubles(marks.cellCount(), 0, WHIM).toArray();
        return freeCells(marks)
                .max(Comparator.comparingDouble(cell -> {
                    int plies = forecast(marks, cell);
                    return (Math.abs(plies) <= sight ? merit(plies) : 0) + appeal(marks, cell, attack) + whims[cell];
                }))
                .orElseThrow();
    }

    /** In haste it sees half as far, and a threat on a diagonal is the easiest to overlook. */
    @Override
    protected final int pickAs(
            Position<M> position, Persona persona, RandomGenerator random, BooleanSupplier timeIsUp) {
        M marks = position.marks();
        int others = bitsOf(marks, 1 - marks.turn());
        boolean isDiagonal = DIAGONALS.stream()
                .anyMatch(line -> Integer.bitCount(line & others) == 2 && (line & bitsOf(marks, marks.turn())) == 0);
        boolean isHasty = persona.isHasty(random) || (isDiagonal && persona.isHasty(random));
        int sight = persona.of(sights);
        return pickWithin(isHasty ? Math.min(3, sight / 2) : sight, marks, persona.attack, random);
    }

    @Override
    protected final Assessment assess(M marks, OptionalInt refuted, double share, BooleanSupplier timeIsUp) {
        int best = freeCells(marks)
                .max(Comparator.comparingDouble(cell -> merit(forecast(marks, cell)) + appeal(marks, cell, 0.5)))
                .orElseThrow();
        return new Assessment(Integer.signum(forecast(marks, best)), best);
    }

    private static double merit(int plies) {
        return plies == 0 ? 0 : CERTAINTY / plies;
    }

    /** What the cell adds to one's own open lines, and takes from the other's. */
    private double appeal(M marks, int cell, double attack) {
        int own = bitsOf(marks, marks.turn());
        int others = bitsOf(marks, 1 - marks.turn());
        return Threes.LINES.stream()
                .filter(line -> (line & (1 << cell)) != 0)
                .mapToDouble(line -> ((line & others) == 0
                                ? attack * (1 + 2 * Math.min(1, Integer.bitCount(line & own)))
                                : 0)
                        + ((line & own) == 0 ? (1 - attack) * (1 + Math.min(1, Integer.bitCount(line & others))) : 0))
                .sum();
    }

    private Stream<Integer> freeCells(M marks) {
        return IntStream.range(0, marks.cellCount()).filter(marks::isFree).boxed();
    }

    private int bitsOf(M marks, int seat) {
        return IntStream.range(0, marks.cellCount())
                .filter(cell -> marks.at(cell) == "XO".charAt(seat))
                .map(cell -> 1 << cell)
                .sum();
    }
}
