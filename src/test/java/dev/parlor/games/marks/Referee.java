package dev.parlor.games.marks;

import dev.parlor.engine.Computer;
import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Outcome;
import dev.parlor.games.marks.MarkCommand.Place;
import dev.parlor.games.marks.MarkEvent.Placed;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;

/** Plays a game of marks through its public rules, as a room does. */
public record Referee<M extends Marks<M>>(MarkGame<M> game) {
    public static final BooleanSupplier NO_HURRY = () -> false;
    public static final BooleanSupplier NO_TIME = () -> true;

    private static final Context CONTEXT = new Context(0, new Seed(0, 0));

    public Position<M> start() {
        return game.start(List.of());
    }

    public Position<M> after(int... cells) {
        Position<M> position = start();
        for (int cell : cells) {
            position = place(position, cell);
        }
        return position;
    }

    /** The marks of a drawing, row by row, put down with no regard to the rules. */
    public Position<M> drawn(String drawing) {
        String marks = drawing.replaceAll("[^XO.]", "");
        Position<M> position = start();
        for (int cell = 0; cell < marks.length(); cell++) {
            if (marks.charAt(cell) != '.') {
                position = game.after(position, new Placed("XO".indexOf(marks.charAt(cell)), cell));
            }
        }
        return position;
    }

    public Decision decide(Position<M> position, int seat, int cell) {
        return game.decide(position, seat, new Place(cell), CONTEXT);
    }

    public Decision decide(Position<M> position, int cell) {
        return decide(position, position.marks().turn(), cell);
    }

    public Position<M> place(Position<M> position, int cell) {
        return apply(position, decide(position, cell));
    }

    public Position<M> apply(Position<M> position, Decision decision) {
        if (!(decision instanceof Decision.Accepted accepted)) {
            throw new AssertionError(decision + " after " + position.moves());
        }
        for (Event event : accepted.events()) {
            position = game.after(position, event);
        }
        return position;
    }

    public boolean isOver(Position<M> position) {
        return game.outcome(position).isPresent();
    }

    public ToIntFunction<Position<M>> computer(Computer.Level level, RandomGenerator random, BooleanSupplier timeIsUp) {
        return position -> ((Place) game.computer().orElseThrow().choose(position, level, random, timeIsUp)).cell();
    }

    public ToIntFunction<Position<M>> house(String opponent, RandomGenerator random) {
        return position ->
                ((Place) game.computer().orElseThrow().chooseAs(position, opponent, random, NO_HURRY)).cell();
    }

    /** What the player takes from one game in this seat: 1 for a win, and a half for a draw. */
    public double points(ToIntFunction<Position<M>> player, int seat, ToIntFunction<Position<M>> opponent) {
        Position<M> position = start();
        while (!isOver(position)) {
            position = place(position, (position.marks().turn() == seat ? player : opponent).applyAsInt(position));
        }
        Outcome outcome = game.outcome(position).orElseThrow();
        return outcome.winner() == null ? 0.5 : outcome.winner() == seat ? 1 : 0;
    }
}
