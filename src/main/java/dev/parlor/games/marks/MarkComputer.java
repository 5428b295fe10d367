package dev.parlor.games.marks;

import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;

import dev.parlor.engine.Computer;
import dev.parlor.engine.Decision;
import dev.parlor.engine.events.Command;
import dev.parlor.games.marks.MarkCommand.Place;
import dev.parlor.games.marks.MarkEvent.TakenBack;
import dev.parlor.games.slingshot.level.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/** A computer player that only has to pick a cell. */
public abstract class MarkComputer<M extends Marks<M>> implements Computer<Position<M>> {
    protected abstract int pick(M marks, Level level, RandomGenerator random, BooleanSupplier timeIsUp);

    @Override
    public final Command choose(Position<M> position, Level level, RandomGenerator random, BooleanSupplier timeIsUp) {
        return new Place(pick(position.marks(), level, random, timeIsUp));
    }

    @Override
    public final Decision takeBack(Position<M> position, int seat) {
        List<Integer> moves = position.moves();
        int kept = moves.size() - (position.marks().turn() == seat ? 2 : 1);
        if (kept < 0) {
            return ILLEGAL_MOVE.because("seat " + seat + " has made no move to take back");
        }
        List<Integer> cells = new ArrayList<>();
        for (int move = moves.size() - 1; move >= kept; move--) {
            cells.add(moves.get(move));
        }
        return Decision.accept(new TakenBack(List.copyOf(cells)));
    }
}
