package dev.parlor.games.marks.gomoku;

import dev.parlor.games.marks.Assessment;
import dev.parlor.games.marks.Effort;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Looks for its own forced win, then for the best line, and then makes sure that this leaves the enemy no forced win. */
record Expert(Field field, SearchTable table, int work, RandomGenerator random, BooleanSupplier timeIsUp) {
    private static final int MOST_FOURS = 16;
    private static final int MOST_THREATS = 10;
    /** Of the work, one part in so many goes to each search for a forced win, and to each second thought. */
    private static final int PARTS = 12;

    private static final int SECOND_THOUGHTS = 4;

    /** The board must have a stone, and a free point near one. */
    Assessment assess(OptionalInt refutedCell) {
        OptionalInt win = forcedWin();
        if (win.isPresent()) {
            return Assessment.won(Field.cellOf(win.getAsInt()));
        }
        int[] sensible = sensibleMoves();
        int[] moves = without(sensible, refutedCell.isPresent() ? Field.pointOf(refutedCell.getAsInt()) : 0);
        var best = new MainLineSearch.Result(sensible[0], -MainLineSearch.WIN);
        // Under a threat the moves are few, and refuting all of them proves the loss.
        for (int thought = 0; moves.length > 0 && (thought <= SECOND_THOUGHTS || field.isThreatened()); thought++) {
            var effort =
                    new Effort(thought == 0 && moves.length > 1 ? work - 2 * work / PARTS : work / PARTS, timeIsUp);
            MainLineSearch.Result found = new MainLineSearch(field, effort, table).bestOf(moves, random);
            if (!losesByForce(found.point())) {
                return Assessment.guessed(
                        Math.tanh(found.score() / (2.0 * Evaluation.SCALE)), Field.cellOf(found.point()));
            }
            best = thought == 0 ? found : best;
            moves = without(moves, found.point());
        }
        if (moves.length > 0) {
            return Assessment.guessed(-1, Field.cellOf(moves[0]));
        }
        return field.isThreatened()
                ? Assessment.lost(Field.cellOf(best.point()))
                : Assessment.guessed(-1, Field.cellOf(best.point()));
    }

    private OptionalInt forcedWin() {
        if (field.own(Patterns.FIVE) > 0) {
            return OptionalInt.of(field.sensibleMoves()[0]);
        }
        OptionalInt byFours = ThreatSearch.remembering(field, new Effort(work / PARTS / 4, timeIsUp), Patterns.FOUR)
                .winningMove(MOST_FOURS);
        return byFours.isPresent()
                ? byFours
                : ThreatSearch.remembering(field, new Effort(work / PARTS, timeIsUp), Patterns.THREE)
                        .winningMove(MOST_THREATS);
    }

    private boolean losesByForce(int point) {
        field.play(point);
        boolean loses = forcedWin().isPresent();
        field.undo(point);
        return loses;
    }

    /** The most promising first. */
    private int[] sensibleMoves() {
        if (field.isThreatened()) {
            return field.sensibleMoves();
        }
        int[] listed = new int[Stones.CELLS];
        int count = field.listMoves(Patterns.QUIET, Patterns.QUIET, listed);
        Arrays.sort(listed, 0, count);
        return IntStream.range(0, count)
                .map(place -> Field.pointIn(listed[count - 1 - place]))
                .toArray();
    }

    private static int[] without(int[] moves, int point) {
        return Arrays.stream(moves).filter(move -> move != point).toArray();
    }
}
