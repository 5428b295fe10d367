package dev.parlor.games.marks;

import dev.parlor.engine.Analyst;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;

/** Judges a game from its last move back, so that what is proved of a position carries over to the one before. */
record MarkAnalyst<M extends Marks<M>>(MarkComputer<M> computer) implements Analyst<Position<M>> {
    /** A longer game shares the same work among its positions. */
    private static final int ORDINARY_MOVES = 60;

    /** Of the lead, which spans 2. */
    private static final double MISTAKE_COSTS = 0.5;

    @Override
    public int countMoves(Position<M> position) {
        return position.moves().size();
    }

    @Override
    public Analysis analyse(Position<M> end, Outcome outcome, BooleanSupplier timeIsUp) {
        List<Integer> cells = end.moves();
        var boards = new ArrayList<>(List.of(end.marks().emptied()));
        cells.forEach(cell -> boards.add(last(boards).with(last(boards).turn(), cell)));
        double share = Math.min(1, ORDINARY_MOVES / (cells.size() + 1.0));
        var moves = new ArrayList<Move>();
        Assessment after = atEnd(last(boards), share, timeIsUp);
        for (int index = cells.size() - 1; index >= 0; index--) {
            M marks = boards.get(index);
            int cell = cells.get(index);
            if (index < end.marks().fixedMoves()) {
                moves.add(move(marks, cell, Verdict.GOOD, cell, 0));
                continue;
            }
            Assessment before = after.isLost()
                    ? Assessment.won(cell)
                    : computer.assess(
                            marks, after.isWon() ? OptionalInt.of(cell) : OptionalInt.empty(), share, timeIsUp);
            Verdict verdict = verdictOf(before, cell, after);
            moves.add(move(marks, cell, verdict, verdict == Verdict.GOOD ? cell : before.best(), -after.lead()));
            after = before;
        }
        Collections.reverse(moves);
        return new Analysis(moves, recordOf(moves, outcome));
    }

    private Assessment atEnd(M marks, double share, BooleanSupplier timeIsUp) {
        if (marks.winner().isPresent()) {
            return Assessment.lost(0);
        }
        return marks.isFull() ? Assessment.guessed(0, 0) : computer.assess(marks, OptionalInt.empty(), share, timeIsUp);
    }

    private static Verdict verdictOf(Assessment before, int cell, Assessment after) {
        if (before.isLost() || before.best() == cell) {
            return Verdict.GOOD;
        } else if (after.isWon()) {
            return Verdict.LOSING;
        }
        boolean missesWin = before.isWon() && !after.isLost();
        return missesWin || before.lead() + after.lead() > MISTAKE_COSTS ? Verdict.MISTAKE : Verdict.GOOD;
    }

    private Move move(M marks, int cell, Verdict verdict, int best, double moversLead) {
        double lead = Math.round(100 * (marks.turn() == 0 ? moversLead : -moversLead)) / 100.0;
        return new Move(marks.turn(), cell, verdict, best, lead, notationOf(cell, marks), notationOf(best, marks));
    }

    /** A letter from the left, and a number from the bottom. */
    private String notationOf(int cell, M marks) {
        int side = (int) Math.sqrt(marks.cellCount());
        return Character.toString('a' + cell % side) + (side - cell / side);
    }

    /** The result is that of the side which has the first mark. */
    private static String recordOf(List<Move> moves, Outcome outcome) {
        var text = new StringBuilder();
        for (int index = 0; index < moves.size(); index++) {
            text.append(index % 2 == 0 ? (index / 2 + 1) + ". " : "")
                    .append(moves.get(index).notation())
                    .append(' ');
        }
        Integer winner = outcome.winner();
        if (winner == null) {
            return text + (outcome.reason().equals(Reason.ABORTED) ? "*" : "1/2-1/2");
        }
        int first = moves.isEmpty() ? 0 : (last(moves).seat() + moves.size() + 1) % 2;
        return text + (winner == first ? "1-0" : "0-1");
    }

    private static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }
}
