package dev.parlor.games.marks;

import static dev.parlor.engine.Refusal.Code.ILLEGAL_MOVE;

import dev.parlor.engine.Computer;
import dev.parlor.engine.Decision;
import dev.parlor.engine.HouseOpponent;
import dev.parlor.engine.events.Command;
import dev.parlor.games.marks.MarkCommand.Place;
import dev.parlor.games.marks.MarkEvent.TakenBack;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** A computer player that only has to pick a cell, and to assess a position. */
public abstract class MarkComputer<M extends Marks<M>> implements Computer<Position<M>> {
    private final List<HouseOpponent> house;

    /** The ratings are by {@link Persona}, as the house's round-robin gives them. */
    protected MarkComputer(List<Integer> ratings) {
        house = Stream.of(Persona.values())
                .map(persona -> new HouseOpponent(persona.label(), persona.of(ratings)))
                .toList();
    }

    protected abstract int pick(M marks, Level level, RandomGenerator random, BooleanSupplier timeIsUp);

    protected abstract int pickAs(
            Position<M> position, Persona persona, RandomGenerator random, BooleanSupplier timeIsUp);

    /**
     * For a position that is not over.
     *
     * @param refuted a cell that is already proved to lose
     * @param share of the work that a position of an ordinary game gets
     */
    protected abstract Assessment assess(M marks, OptionalInt refuted, double share, BooleanSupplier timeIsUp);

    @Override
    public final List<HouseOpponent> house() {
        return house;
    }

    @Override
    public final Command chooseAs(
            Position<M> position, String opponent, RandomGenerator random, BooleanSupplier timeIsUp) {
        return new Place(pickAs(position, Persona.valueOf(opponent.toUpperCase(Locale.ROOT)), random, timeIsUp));
    }

    @Override
    public Command choose(Position<M> position, Level level, RandomGenerator random, BooleanSupplier timeIsUp) {
        return new Place(pick(position.marks(), level, random, timeIsUp));
    }

    @Override
    public final Decision takeBack(Position<M> position, int seat) {
        List<Integer> moves = position.moves();
        int kept = moves.size() - (position.marks().turn() == seat ? 2 : 1);
        if (kept < position.marks().fixedMoves()) {
            return ILLEGAL_MOVE.because("seat " + seat + " has made no move to take back");
        }
        List<Integer> cells = new ArrayList<>();
        for (int move = moves.size() - 1; move >= kept; move--) {
            cells.add(moves.get(move));
        }
        return Decision.accept(new TakenBack(List.copyOf(cells)));
    }
}
